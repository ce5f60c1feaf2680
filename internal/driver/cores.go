package driver

import "sync"

// acquire waits for a core.
func (l *loader) acquire() error {
	l.cores <- struct{}{}
	if err := l.ctx.Err(); err != nil {
		l.release()
		return err
	}
	return nil
}

func (l *loader) release() { <-l.cores }

// drain waits for what is under way, once the context is cancelled.
func (l *loader) drain() {
	l.background.Wait()
	for range cap(l.cores) {
		l.cores <- struct{}{}
	}
	for range cap(l.cores) {
		l.release()
	}
}

func (l *loader) count(n *int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	*n++
}

// each calls f for all the packages at once, and returns the first one's error
// rather than the fastest one's.
func each[T any](list []*pkg, f func(*pkg) (T, error)) ([]T, error) {
	values, errs := make([]T, len(list)), make([]error, len(list))
	var wg sync.WaitGroup
	for i, p := range list {
		wg.Go(func() { values[i], errs[i] = f(p) })
	}
	wg.Wait()
	for _, err := range errs {
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}
