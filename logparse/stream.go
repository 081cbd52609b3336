package logparse

// The streams that are told apart. The list is open: any other is the last part
// of the entry's log name, and pasted text has none.
const (
	StreamJob            = "job-message"
	StreamLauncher       = "launcher"
	StreamSerial         = "serial"
	StreamStartup        = "worker-startup"
	StreamWorker         = "worker"
	StreamHarness        = "harness"
	StreamHarnessStartup = "harness-startup"
	StreamSystem         = "system"
	StreamKubelet        = "kubelet"
	StreamDocker         = "docker"
)

// capturesOutput reports whether a stream's severities come from a collector of raw output.
func capturesOutput(stream string) bool {
	switch stream {
	case "", StreamLauncher, StreamSerial, StreamStartup, StreamHarnessStartup, StreamDocker, StreamKubelet, StreamSystem:
		return true
	}
	return false
}

// IsFromLaunch reports whether e is from the VM that launches a Flex Template.
func (e *Entry) IsFromLaunch() bool { return e.Stream == StreamLauncher || e.Stream == StreamSerial }

// IsFromMachine reports whether e is from a VM's own services, where healthy jobs log errors too.
func (e *Entry) IsFromMachine() bool {
	switch e.Stream {
	case StreamSystem, StreamKubelet, StreamDocker, StreamSerial, "agent", "vm-monitor", "vm-health":
		return true
	}
	return false
}
