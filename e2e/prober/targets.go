package prober

// Targets returns the targets that are being probed.
func (p *Prober) Targets() []Target {
	p.mu.Lock()
	defer p.mu.Unlock()
	var all []Target
	for _, probe := range p.probes {
		all = append(all, probe.Target)
	}
	return all
}
