export const id = 256;
export const ids = [256];
export const modules = {

/***/ 52256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileSchema: () => (/* binding */ compileSchema)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60878);
/* harmony import */ var ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52210);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var ajv_formats__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82815);
/* harmony import */ var ajv_formats__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ajv_formats__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1633);





/** Throws if `source` is not a JSON Schema. */
function compileSchema(source) {
    const schema = JSON.parse(source);
    if (typeof schema !== 'object' || schema === null || Array.isArray(schema))
        throw new Error('it must be a JSON object');
    const { $schema: draft, ...rules } = schema;
    const Validator = /draft-0[467]/.test(String(draft)) ? ajv__WEBPACK_IMPORTED_MODULE_2__.Ajv : /2019-09/.test(String(draft)) ? ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_3__.Ajv2019 : ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_4__.Ajv2020;
    const ajv = new Validator({ strict: false, logger: false });
    ajv_formats__WEBPACK_IMPORTED_MODULE_0___default()["default"](ajv);
    const validate = ajv.compile(rules);
    return {
        json: JSON.stringify(schema),
        check(reply) {
            try {
                return validate(JSON.parse(reply)) ? undefined : ajv.errorsText(validate.errors, { dataVar: 'reply' });
            }
            catch (error) {
                return `it is not JSON (${(0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)})`;
            }
        },
    };
}


/***/ })

};
