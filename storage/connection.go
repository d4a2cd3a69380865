package storage

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"

	"github.com/mattn/go-sqlite3"
)

// Statements run to their end. Each is short, and given a context that can
// end, the driver would start a goroutine for every one.
var uninterrupted = context.Background()

// A connection speaks to the driver itself, and is only pooled by database/sql, which for
// each statement would take several locks, and turn every named integer into text and back.
//
// It keeps its statements prepared, so PRAGMA defer_foreign_keys must never be used:
// a statement compiled under it would outlast it.
type connection struct {
	driverConn
	prepared map[string][]*statement // more than one if a query has run inside itself
	tables   map[string]*tableInfo
	bound    []driver.NamedValue // for one statement after another: SQLite copies them
}

type driverConn interface {
	driver.Conn
	driver.ExecerContext
	RegisterFunc(name string, function any, pure bool) error
}

type statement struct {
	driverStmt
	rows   driver.Rows    // nil unless it is being read
	row    []driver.Value // the latest of them
	target any            // what scan loads them into
	fields []any          // the target's
}

type driverStmt interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// An address is a database's URI, with its settings. It is a [driver.Connector].
type address string

func (address) Driver() driver.Driver { return &sqlite3.SQLiteDriver{} }

func (a address) Connect(context.Context) (driver.Conn, error) {
	raw, err := a.Driver().Open(string(a))
	if err != nil {
		return nil, err
	}
	return &connection{driverConn: raw.(driverConn), prepared: map[string][]*statement{}, tables: map[string]*tableInfo{}}, nil
}

func (c *connection) Close() (err error) {
	for _, kept := range c.prepared {
		for _, s := range kept {
			err = errors.Join(err, s.Close())
		}
	}
	return errors.Join(err, c.driverConn.Close())
}

// borrow takes a connection from the pool for as long as use runs.
func borrow(ctx context.Context, pool *sql.DB, use func(*connection) error) error {
	lent, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer lent.Close()
	return lent.Raw(func(raw any) error { return use(raw.(*connection)) })
}

func (c *connection) script(statements string, args ...any) error {
	_, err := c.ExecContext(uninterrupted, statements, c.bind(args))
	clear(c.bound) // one may be a whole file
	return err
}

func (c *connection) exec(query string, args []any) (driver.Result, error) {
	s, err := c.statement(query, args)
	if err != nil {
		return nil, err
	}
	return s.ExecContext(uninterrupted, c.bind(args))
}

// query returns a statement with rows to read, and then to finish.
func (c *connection) query(query string, args []any) (*statement, error) {
	s, err := c.statement(query, args)
	if err != nil {
		return nil, err
	}
	if s.rows, err = s.QueryContext(uninterrupted, c.bind(args)); err == nil && s.row == nil {
		s.row = make([]driver.Value, len(s.rows.Columns()))
	}
	return s, err
}

func (s *statement) finish() {
	s.rows.Close()
	s.rows = nil
	clear(s.row)
}

func (c *connection) statement(query string, args []any) (*statement, error) {
	for _, s := range c.prepared[query] {
		if s.rows == nil && s.NumInput() == len(args) {
			return s, nil
		}
	}
	fresh, err := c.Prepare(query)
	if err != nil {
		return nil, err
	}
	if wanted := fresh.NumInput(); wanted != len(args) {
		return nil, errors.Join(fmt.Errorf("%d values for %d parameters in %s", len(args), wanted, query), fresh.Close())
	}
	s := &statement{driverStmt: fresh.(driverStmt)}
	c.prepared[query] = append(c.prepared[query], s)
	return s, nil
}

func (c *connection) bind(args []any) []driver.NamedValue {
	c.bound = c.bound[:0]
	for i, arg := range args {
		c.bound = append(c.bound, driver.NamedValue{Ordinal: i + 1, Value: stored(arg)})
	}
	return c.bound
}
