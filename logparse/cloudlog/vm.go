package cloudlog

import (
	"context"
	"encoding/json"
	"path"

	"google.golang.org/genproto/googleapis/cloud/audit"

	"github.com/logclassify/logclassify/logparse"
)

// CreatedVM returns how the named VM was set up, from the request that created it in
// the project's Admin Activity audit log. It makes one list call, or up to three if
// they return empty pages. period should hold a [Since] and an [Until].
func (c *Client) CreatedVM(ctx context.Context, project, name string, period Filter) (vm logparse.Workers, found bool, err error) {
	filter := And(activity, `resource.type="gce_instance"`, anyOf("protoPayload.request.name=", []string{name}, ""), period)
	entries, _, err := c.nextEntries(ctx, Query{Project: project, Filter: filter, MaxEmptyPages: 3}, "")
	for _, e := range entries {
		var call audit.AuditLog
		var request struct {
			MachineType       string
			ServiceAccounts   []struct{ Email string }
			NetworkInterfaces []struct {
				Network, Subnetwork string
				AccessConfigs       []struct{}
			}
		}
		if e.GetProtoPayload().UnmarshalTo(&call) != nil {
			continue
		}
		if data, err := call.GetRequest().MarshalJSON(); err != nil || json.Unmarshal(data, &request) != nil || len(request.NetworkInterfaces) == 0 {
			continue
		}
		nic := request.NetworkInterfaces[0]
		vm = logparse.Workers{Zone: e.GetResource().GetLabels()["zone"], Network: nic.Network, Subnetwork: nic.Subnetwork,
			PrivateIPs: len(nic.AccessConfigs) == 0, PublicIPs: len(nic.AccessConfigs) > 0}
		if request.MachineType != "" {
			vm.MachineType = path.Base(request.MachineType)
		}
		if len(request.ServiceAccounts) > 0 && request.ServiceAccounts[0].Email != "default" {
			vm.Account = request.ServiceAccounts[0].Email
		}
		return vm, true, nil
	}
	return vm, false, err
}
