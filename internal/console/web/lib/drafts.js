// Unsaved work. It outlives a visit to another page, but not a sign-out.

/** @type {Map<string, any>} */
export const drafts = new Map();

addEventListener("beforeunload", (event) => drafts.size > 0 && event.preventDefault());
