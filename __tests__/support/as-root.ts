import { existsSync } from 'node:fs'
import { test } from '@jest/globals'

const canMakeMachine = process.getuid() === 0 && existsSync('/usr/bin/sudo')

/** For tests that need root and sudo. They skip visibly without those, unless REQUIRE_ROOT is set. */
export const testAsRoot = canMakeMachine || process.env.REQUIRE_ROOT ? test : test.skip
