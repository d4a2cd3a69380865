package storage

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"reflect"
)

// Statements run to their end. Each is short, and given a context that can
// end, the driver would start a goroutine for every one.
var uninterrupted = context.Background()

// A connection speaks to the driver itself. For each statement database/sql would
// take several locks, and turn every named integer into text and back.
//
// It keeps its writes prepared. The driver does that for reads, but not for
// writes while foreign keys are on, lest one be compiled under a passing PRAGMA
// defer_foreign_keys. So that pragma must never be used here. A write yields no
// rows, and so is over before it can be needed again.
type connection struct {
	driverConn
	prepared map[string]driver.Stmt
	tables   map[string]*tableInfo
	bound    []driver.NamedValue // for one statement after another: SQLite copies them
}

type driverConn interface {
	driver.Conn
	driver.ExecerContext
	driver.QueryerContext
	RegisterFunc(name string, function any, pure bool) error
}

// borrow takes a connection from the pool for as long as use runs.
func borrow(ctx context.Context, pool *sql.DB, use func(*connection) error) error {
	lent, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer lent.Close()
	return lent.Raw(func(raw any) error {
		c := &connection{driverConn: raw.(driverConn), prepared: map[string]driver.Stmt{}, tables: map[string]*tableInfo{}}
		err := use(c)
		for _, statement := range c.prepared {
			if failed := statement.Close(); failed != nil {
				err = errors.Join(err, failed)
			}
		}
		return err
	})
}

func (c *connection) script(statements string, args ...any) error {
	_, err := c.ExecContext(uninterrupted, statements, c.bind(args))
	clear(c.bound) // one may be a whole file
	return err
}

func (c *connection) exec(query string, args []any) (driver.Result, error) {
	statement := c.prepared[query]
	if statement == nil {
		var err error
		if statement, err = c.Prepare(query); err != nil {
			return nil, err
		}
		c.prepared[query] = statement
	}
	if wanted := statement.NumInput(); wanted != len(args) {
		return nil, fmt.Errorf("%d values for %d parameters in %s", len(args), wanted, query)
	}
	return statement.(driver.StmtExecContext).ExecContext(uninterrupted, c.bind(args))
}

func (c *connection) query(query string, args []any) (driver.Rows, error) {
	return c.QueryContext(uninterrupted, query, c.bind(args))
}

func (c *connection) bind(args []any) []driver.NamedValue {
	c.bound = c.bound[:0]
	for i, arg := range args {
		c.bound = append(c.bound, driver.NamedValue{Ordinal: i + 1, Value: stored(arg)})
	}
	return c.bound
}

// stored is a value, or the field that it points at, as the driver takes it. The
// driver refuses what is of no use to it.
func stored(arg any) driver.Value {
	if column, ok := arg.(customColumn); ok {
		return column.stored()
	}
	switch value := reflect.Indirect(reflect.ValueOf(arg)); {
	case value.CanInt():
		return value.Int()
	case value.Kind() == reflect.String:
		return value.String()
	case value.Kind() == reflect.Bool:
		return value.Bool()
	}
	return arg
}

// load sets the field that into points at.
func load(into any, value driver.Value) error {
	if column, ok := into.(customColumn); ok {
		return column.load(value)
	}
	field := reflect.ValueOf(into).Elem()
	number, isNumber := value.(int64)
	text, isText := value.(string)
	switch {
	case isNumber && field.CanInt():
		field.SetInt(number)
	case isNumber && field.Kind() == reflect.Bool:
		field.SetBool(number != 0)
	case isText && field.Kind() == reflect.String:
		field.SetString(text)
	case value != nil && reflect.TypeOf(value).AssignableTo(field.Type()):
		field.Set(reflect.ValueOf(value))
	default:
		return fmt.Errorf("a stored %T does not fit %s", value, field.Type())
	}
	return nil
}
