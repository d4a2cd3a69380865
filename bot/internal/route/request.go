package route

import (
	"context"
	"io"

	"forager/bot/internal/reply"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// A Request is one use of a command or one press of a button. Package bot
// documents it and its parts.
type Request struct {
	ID      storage.RequestID
	Place   Place
	Caller  Caller
	Command string
	Options map[string]string
	Names   map[rules.UserID]string
	Upload  *Upload
	Button  string
	Hand    rules.Hand
}

// A Place is where a request was made.
type Place struct {
	Guild           storage.GuildID
	Channel, Parent storage.ChannelID
	PrivateThread   bool
}

// A Caller is who made a request.
type Caller struct {
	ID            rules.UserID
	Name          string
	Roles         []storage.RoleID
	ManagesServer bool
}

// An Upload is a file sent with a command.
type Upload struct {
	Name string
	Size int64
	Open func(context.Context) (io.ReadCloser, error)
}

// Download reads the request's file, and no more than one byte past the limit.
func (c *Call) Download(ctx context.Context, mebibytes int64, advice string) ([]byte, error) {
	upload, most := c.Request.Upload, mebibytes<<20
	if upload == nil {
		return nil, reply.Refusef("No file came with the command. Attach one to `file`.")
	}
	tooBig := reply.Refusef("%s is larger than the limit of %d MiB. %s", text.Quote(upload.Name), mebibytes, advice)
	if upload.Size > most {
		return nil, tooBig
	}
	file, err := upload.Open(ctx)
	var data []byte
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, most+1))
	}
	switch {
	case err != nil:
		return nil, reply.Refusef("%s could not be read: %s. Try sending it again.", text.Quote(upload.Name), text.OfError(err))
	case int64(len(data)) > most:
		return nil, tooBig
	}
	return data, nil
}
