package fakecloud

import (
	"net/http"
	"strconv"
)

// httpPageSize is small so that a client which ignores page tokens is caught.
const httpPageSize = 25

// pageOf returns the part of items that r's page token names, and the next token.
func pageOf[T any](r *http.Request, items []T) (page []T, next string) {
	start, _ := strconv.Atoi(r.FormValue("pageToken"))
	page = items[min(max(start, 0), len(items)):]
	if len(page) > httpPageSize {
		return page[:httpPageSize], strconv.Itoa(start + httpPageSize)
	}
	return page, ""
}
