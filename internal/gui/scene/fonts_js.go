package scene

// The page has the browser draw Chinese and Japanese. Our fonts for them would add 0.16 MB to everybody's download.
var chineseTTF, japaneseTTF []byte
