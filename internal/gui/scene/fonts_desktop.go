//go:build !js

package scene

import _ "embed"

// These hold only the characters of our own catalogues.
var (
	//go:embed fonts/zh.ttf
	chineseTTF []byte
	//go:embed fonts/ja.ttf
	japaneseTTF []byte
)
