-- +goose Up
ALTER TABLE delivery ADD COLUMN unread_signals integer NOT NULL DEFAULT 0;
