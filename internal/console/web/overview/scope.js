// The filters that find the flows behind the overview's figures.

/** @typedef {ReturnType<typeof scopeOf>} Scope */

/** @param {Api.Stats} stats @param {string} definition empty for all */
export const scopeOf = ({ from }, definition) => ({
  started: { definition, created_after: from },
  live: { definition, live: true },
  ended: (/** @type {Api.Status} */ status) => ({ status, definition, finished_after: from }),
  waiting: (/** @type {string} */ waiting) => ({ definition, live: true, waiting }),
});
