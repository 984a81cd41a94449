/** GitHub's time, in whole seconds. It stands still between writes, so that tests are repeatable. */
export class Clock {
  #time = Date.parse('2027-01-01T10:00:00Z')

  now() {
    return new Date(this.#time).toISOString().replace('.000', '')
  }

  /** Returns the new time. */
  advance(seconds = 1) {
    this.#time += seconds * 1000
    return this.now()
  }
}
