package route

// A Param is an option, and the type that its handler gets. Its methods that
// return a Param return a changed copy.
type Param[T any] struct {
	option   Option
	parse    func(typed string) (T, error)
	complete Completer
	topic    Topic
	secret   bool
}

// A Parameter is a Param of any type.
type Parameter interface {
	Option() Option
	Topic() Topic
	check(typed string) error
	completer() Completer
	isSecret() bool
}

// Option is what adapters are told.
func (p Param[T]) Option() Option       { return p.option }
func (p Param[T]) completer() Completer { return p.complete }
func (p Param[T]) isSecret() bool       { return p.secret }

func (p Param[T]) check(typed string) error {
	_, err := p.parse(typed)
	return err
}

// Topic is empty unless the option has one of its own.
func (p Param[T]) Topic() Topic { return p.topic }

// Under belongs to another topic than its command.
func (p Param[T]) Under(topic Topic) Param[T] {
	p.topic = topic
	return p
}

// Required must be given.
func (p Param[T]) Required() Param[T] {
	p.option.Required = true
	return p
}

// Described has another description.
func (p Param[T]) Described(description string) Param[T] {
	p.option.Description = description
	return p
}

// Long takes more text than MaxTyped.
func (p Param[T]) Long(characters int) Param[T] {
	p.option.Max = characters
	return p
}

// Completed suggests values as it is typed.
func (p Param[T]) Completed(by Completer) Param[T] {
	p.option.Suggests, p.complete = true, by
	return p
}

// Secret has a call that gives it answered privately.
func (p Param[T]) Secret() Param[T] {
	p.secret = true
	return p
}

// Given is the option's value, if the call has one.
func (p Param[T]) Given(c *Call) (value T, given bool) {
	typed, given := c.typed[p.option.Name]
	if given {
		value, _ = p.parse(typed) // checkOptions has passed it
	}
	return value, given
}

// Of is the option's value, or else zero.
func (p Param[T]) Of(c *Call) T {
	value, _ := p.Given(c)
	return value
}

// Into overwrites a field if the option was given.
func (p Param[T]) Into(c *Call, field *T) {
	if value, given := p.Given(c); given {
		*field = value
	}
}
