package http

// Actions is the table of audited routes.
var Actions = actions
