package http

import (
	"context"
	"strconv"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/wire"
)

func (s *Server) putDefinition(c *call) error {
	name, dryRun := c.param("name"), c.query.flag("dry_run")
	if c.query.err != nil {
		return c.query.err
	}
	c.weigh = weighDefinition
	source, err := c.read()
	if err != nil {
		return err
	}
	r, err := s.Catalog.Put(c.ctx, c.caller.Namespace, name, source, dryRun)
	warnings := convert(r.Warnings, showFault)
	return c.replyNamed(wire.DefinitionVersion{Name: name, Version: r.Version, ETag: r.ETag, Warnings: &warnings}, r.Created && !dryRun, err)
}

func showFault(f definition.Fault) wire.Fault {
	return wire.Fault{Pointer: f.Pointer, Line: f.Line, Message: f.Message}
}

func (s *Server) getDefinition(c *call) error {
	ref := engine.DefinitionRef{Namespace: c.caller.Namespace, Name: c.param("name"), Version: c.query.version()}
	check := c.query.flag("warnings")
	if c.query.err != nil {
		return c.query.err
	}
	d, err := s.Catalog.Get(c.ctx, ref)
	var warnings []wire.Fault
	if err == nil && check {
		var found []definition.Fault
		if found, err = d.Warnings(c.ctx); len(found) > 0 {
			warnings = convert(found, showFault)
		}
	}
	return c.replyNamed(wire.Definition{
		Name: d.Name, Version: d.Version, Description: d.Description, CreatedAt: d.CreatedAt, Body: d.Body, Source: d.Source, ETag: d.ETag,
		Warnings: warnings,
		Paused:   !d.PausedAt.IsZero(), PausedAt: d.PausedAt,
	}, false, err)
}

func (s *Server) pauseDefinition(c *call) error {
	if err := c.decodeNothing(); err != nil {
		return err
	}
	c.allow(bulkTimeout)
	since, err := s.Engine.PauseDefinition(c.ctx, c.caller.Namespace, c.param("name"))
	return c.reply(wire.DefinitionPause{Name: c.param("name"), Paused: true, PausedAt: since}, err)
}

func (s *Server) resumeDefinition(c *call) error {
	if err := c.decodeNothing(); err != nil {
		return err
	}
	return c.reply(wire.DefinitionPause{Name: c.param("name")}, s.Engine.ResumeDefinition(c.ctx, c.caller.Namespace, c.param("name")))
}

func showDefinition(d engine.DefinitionSummary) wire.DefinitionSummary {
	return wire.DefinitionSummary{
		Name: d.Name, Version: d.Version, Description: d.Description, CreatedAt: d.CreatedAt, Paused: !d.PausedAt.IsZero(), PausedAt: d.PausedAt,
	}
}

func (s *Server) listDefinitions(c *call) error {
	return listConverted(c, showDefinition, keyset(c, s.Catalog.List, func(d engine.DefinitionSummary) string { return d.Name }))
}

func (s *Server) listDefinitionVersions(c *call) error {
	older := func(ctx context.Context, namespace int32, cursor string, limit int) ([]engine.DefinitionSummary, error) {
		before, err := strconv.ParseInt(cursor, 10, 32)
		if err != nil && cursor != "" {
			return nil, fault.ErrBadCursor
		}
		return s.Catalog.Versions(ctx, engine.DefinitionRef{Namespace: namespace, Name: c.param("name"), Version: int32(before)}, limit)
	}
	return listConverted(c, showDefinition, keyset(c, older, func(d engine.DefinitionSummary) string { return strconv.Itoa(int(d.Version)) }))
}
