// The 7-Zip SDK's encoder, which Debian ships as source.
// NOLINTBEGIN(bugprone-suspicious-include)
#include <lzma/LzFind.c>
#include <lzma/LzmaEnc.c>
// NOLINTEND(bugprone-suspicious-include)
