package discord

import (
	"hash/maphash"
	"sync"

	"forager/storage"
)

// The bounds on work in flight. Past crowded, what room is left is kept for
// channels that ask for little, so that a few floods cannot starve the rest.
const (
	maxWork        = 512
	maxChannelWork = 192
	crowded        = 384
	modestWork     = 4

	maxBusyAnswers = 256
	remembered     = 8192 // ids, at least; the journal catches an older repeat
)

// An admission bounds the interactions in flight, and drops repeats.
type admission struct {
	mu          sync.Mutex
	closed      bool
	seen, older map[fingerprint]struct{}
	work        int
	byChannel   map[storage.ChannelID]int

	busyAnswers chan struct{} // a semaphore
	unfinished  sync.WaitGroup
}

// A fingerprint stands for an id. The ids themselves would be most of what the
// garbage collector has to trace.
type fingerprint uint64

var seed = maphash.MakeSeed()

func newAdmission() *admission {
	return &admission{
		seen:        map[fingerprint]struct{}{},
		older:       map[fingerprint]struct{}{},
		byChannel:   map[storage.ChannelID]int{},
		busyAnswers: make(chan struct{}, maxBusyAnswers),
	}
}

// A decision is what becomes of an interaction that has arrived.
type decision int

const (
	admitted   decision = iota // work on it, then call release
	overloaded                 // answer that the bot is busy, then call releaseBusy
	ignored                    // it is a repeat, or the bot is stopping
)

// admit waits only when even the busy answers are at their bound, which slows
// the reading of the gateway to the rate at which Discord takes them.
func (a *admission) admit(id storage.RequestID, channel storage.ChannelID) decision {
	d := a.decide(id, channel)
	if d == overloaded {
		a.busyAnswers <- struct{}{}
	}
	return d
}

func (a *admission) decide(id storage.RequestID, channel storage.ChannelID) decision {
	a.mu.Lock()
	defer a.mu.Unlock()
	key := fingerprint(maphash.Comparable(seed, id))
	_, seen := a.seen[key]
	_, seenEarlier := a.older[key]
	if a.closed || seen || seenEarlier {
		return ignored
	}
	if len(a.seen) == remembered {
		clear(a.older)
		a.seen, a.older = a.older, a.seen
	}
	a.seen[key] = struct{}{}

	a.unfinished.Add(1)
	own := a.byChannel[channel]
	if a.work == maxWork || own == maxChannelWork || a.work >= crowded && own >= modestWork {
		return overloaded
	}
	a.work++
	a.byChannel[channel]++
	return admitted
}

func (a *admission) release(channel storage.ChannelID) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.work--
	if a.byChannel[channel]--; a.byChannel[channel] == 0 {
		delete(a.byChannel, channel)
	}
	a.unfinished.Done()
}

func (a *admission) releaseBusy() {
	<-a.busyAnswers
	a.unfinished.Done()
}

func (a *admission) inFlight() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.work
}

// close admits nothing more, and waits for what is in flight.
func (a *admission) close() {
	a.mu.Lock()
	a.closed = true
	a.mu.Unlock()
	a.unfinished.Wait()
}
