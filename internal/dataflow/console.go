package dataflow

import (
	"fmt"
	"net/url"
)

// ConsoleURL returns a job's page in the Google Cloud console, or "" if a part of its address is not known.
func ConsoleURL(project, region, id string) string {
	if project == "" || region == "" || id == "" {
		return ""
	}
	return fmt.Sprintf("https://console.cloud.google.com/dataflow/jobs/%s/%s?project=%s", url.QueryEscape(region), url.QueryEscape(id), url.QueryEscape(project))
}
