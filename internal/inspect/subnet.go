package inspect

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"sync"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

const computeSource = "Compute Engine"

// A subnet is in its own project, which on a Shared VPC is not the job's.
type subnet struct{ project, region, name string }

var (
	subnetName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:projects/([^/]+)/)?regions/([^/]+)/subnetworks/([^/]+)$`)
	})
	networkName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:projects/([^/]+)/global/networks/)?([^/]+)$`) })
)

// subnetOf reads the names in a VM's description. A VM that names only a network is in its automatic subnet, of the same name.
func subnetOf(q classify.Question, vm logparse.Workers) (s subnet, ok bool) {
	if m := subnetName().FindStringSubmatch(vm.Subnetwork); m != nil {
		return subnet{cmp.Or(m[1], q.Project), m[2], m[3]}, true
	}
	if m := networkName().FindStringSubmatch(vm.Network); m != nil && vm.Subnetwork == "" {
		s = subnet{cmp.Or(m[1], q.Project), q.Region, m[2]}
		if len(vm.Zone) > len("-a") {
			s.region = vm.Zone[:len(vm.Zone)-len("-a")]
		}
	}
	return s, s.region != ""
}

// googleAccess asks whether VMs without an external address lack a way to Google's APIs.
func (v *visit) googleAccess(q classify.Question) classify.Observation {
	vm, err := logparse.Workers{Subnetwork: q.Subnet, PrivateIPs: true}, error(nil)
	if q.Subnet == "" {
		vm, err = v.network(q)
	}
	if err != nil {
		return unknown("The subnet is not known: %s.", reason(err))
	} else if vm.PublicIPs {
		return observation(classify.RuledOut, computeSource, "The VM had an external address, so it did not need Private Google Access.")
	}
	s, ok := subnetOf(q, vm)
	if !ok {
		return unknown("The subnet is not known.")
	}
	o := v.subnetAccess(q, s, vm.PrivateIPs)
	o.Values = rules.Values{"subnet": {s.name}, "host_project": {s.project}, "region": {s.region}}
	return o
}

func (v *visit) subnetAccess(q classify.Question, s subnet, isPrivate bool) classify.Observation {
	found, err := fetch[struct {
		Network               string
		PrivateIPGoogleAccess bool
	}](v, call{api: "compute", path: segments("/compute/v1/projects/%s/regions/%s/subnetworks/%s", s.project, s.region, s.name),
		needs: "compute.subnetworks.get in the project " + s.project, project: q.Project})
	if err != nil {
		return failed(err)
	}
	place := fmt.Sprintf("the subnet %s (project %s, region %s)", s.name, s.project, s.region)
	if found.PrivateIPGoogleAccess {
		return observation(classify.RuledOut, computeSource, "Private Google Access is on for %s.", place)
	}
	off := "Private Google Access is off for " + place
	if q.Subnet != "" { // the service itself refuses such a subnet, with Cloud NAT or without
		return observation(classify.Confirmed, computeSource, "%s.", off)
	}
	// Under a policy that forbids external addresses, a VM that started had none.
	if !isPrivate && v.externalIPPolicy(q.Project).Result != classify.Confirmed {
		return unknown("%s, but nothing shows whether the VM had an external address.", off)
	}
	switch gateway, err := v.natGateway(q, s, found.Network); {
	case err != nil:
		return observation(classify.Confirmed, computeSource, "%s, and the VM had no external address. Cloud NAT, which can stand in for it, could not be checked.", off)
	case gateway != "":
		return unknown("%s, but the Cloud NAT gateway %s serves it, which should do as well.", off, gateway)
	}
	return observation(classify.Confirmed, computeSource, "%s, and the VM had no external address and no Cloud NAT.", off)
}

// natGateway returns the name of a public Cloud NAT gateway that serves the subnet, or "".
func (v *visit) natGateway(q classify.Question, s subnet, network string) (string, error) {
	type named struct{ Name string }
	routers, err := fetch[struct {
		Items []struct {
			Network string
			Nats    []struct {
				Name, Type, SourceSubnetworkIPRangesToNat string
				Subnetworks                               []named
			}
		}
	}](v, call{api: "compute", path: segments("/compute/v1/projects/%s/regions/%s/routers", s.project, s.region), needs: "compute.routers.list", project: q.Project})
	for _, router := range routers.Items {
		for _, nat := range router.Nats {
			serves := nat.SourceSubnetworkIPRangesToNat != "LIST_OF_SUBNETWORKS" ||
				slices.ContainsFunc(nat.Subnetworks, func(listed named) bool { return path.Base(listed.Name) == s.name })
			if serves && nat.Type != "PRIVATE" && path.Base(router.Network) == path.Base(network) {
				return nat.Name, nil
			}
		}
	}
	return "", err
}
