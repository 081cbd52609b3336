package rules

import "go.yaml.in/yaml/v4"

// extend replaces each rule of doc that has "extend: true" by a copy of the rule
// that it names, with the fields that the file gives laid over it. data is the file.
func (d *document) extend(data []byte, earlier map[string]*Rule) {
	var given struct{ Rules []yaml.Node }
	for i, r := range d.Rules {
		if r == nil || !r.Extend || earlier[r.ID] == nil {
			continue
		}
		if given.Rules == nil && yaml.Load(data, &given) != nil || len(given.Rules) != len(d.Rules) {
			return // the file's mistakes are reported already
		}
		base := earlier[r.ID]
		extended := *base
		if r.Suspect != nil {
			extended.Suspect = nil // or the base's would be written to
		}
		if given.Rules[i].Load(&extended) == nil {
			extended.Extend = !base.IsTeams()
			*r = extended
		}
	}
}
