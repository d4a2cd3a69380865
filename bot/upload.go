package bot

import (
	"context"
	"io"

	"forager/bot/internal/text"
)

// download reads the request's file, and no more than one byte past the limit.
func (c *call) download(ctx context.Context, mebibytes int64, advice string) ([]byte, error) {
	upload, most := c.req.Upload, mebibytes<<20
	if upload == nil {
		return nil, refusef("No file came with the command. Attach one to `file`.")
	}
	tooBig := refusef("%s is larger than the limit of %d MiB. %s", text.Quote(upload.Name), mebibytes, advice)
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
		return nil, refusef("%s could not be read: %s. Try sending it again.", text.Quote(upload.Name), text.OfError(err))
	case int64(len(data)) > most:
		return nil, tooBig
	}
	return data, nil
}
