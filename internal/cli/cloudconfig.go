package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"gopkg.in/ini.v1"
)

// gcloudProject returns the project of gcloud's active configuration, or "".
// It reads gcloud's files, since running gcloud takes a second.
func gcloudProject(getenv func(string) string) string {
	home, below := getenv("HOME"), ".config/gcloud"
	if runtime.GOOS == "windows" {
		home, below = getenv("APPDATA"), "gcloud"
	}
	dir := getenv("CLOUDSDK_CONFIG")
	if dir == "" && home == "" {
		return ""
	}
	dir = cmp.Or(dir, filepath.Join(home, below))
	active, _ := os.ReadFile(filepath.Join(dir, "active_config")) // without it, gcloud uses "default"
	name := cmp.Or(getenv("CLOUDSDK_ACTIVE_CONFIG_NAME"), strings.TrimSpace(string(active)), "default")
	config, err := ini.InsensitiveLoad(filepath.Join(dir, "configurations", "config_"+name))
	if err != nil {
		return ""
	}
	return config.Section("core").Key("project").String()
}
