-- Only sqlc reads this file, so that it can check calls of fn.NAME. No database
-- has such a schema: see README.md.
CREATE SCHEMA fn;
