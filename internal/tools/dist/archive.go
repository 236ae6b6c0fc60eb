package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"time"
)

// pack puts files in one folder, in the kind of archive that the target's users expect.
func pack(t target, files []file) (file, error) {
	extension, encode := ".tar.gz", writeTarGz
	if t.os == "windows" || t == browser() {
		extension, encode = ".zip", writeZip
	}
	var archive bytes.Buffer
	err := encode(&archive, t.name(), files)
	return file{name: t.name() + extension, data: archive.Bytes()}, err
}

func writeTarGz(w io.Writer, folder string, files []file) error {
	compressor := gzip.NewWriter(w)
	archive := tar.NewWriter(compressor)
	now := time.Now().Truncate(time.Second) // tar would round, perhaps into the future
	for _, f := range files {
		header := &tar.Header{Name: folder + "/" + f.name, Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: now}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressor.Close())
}

func writeZip(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: folder + "/" + f.name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
