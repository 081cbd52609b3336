// Package beamsdk names the Beam SDKs. With it, package rules need not import
// logparse, and so is ready before the Google clients are initialised.
package beamsdk

// The SDKs, as rule files and reports spell them.
const (
	Python = "python"
	Java   = "java"
	Go     = "go"
)
