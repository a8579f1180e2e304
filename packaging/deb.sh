#!/bin/sh
# Makes BUILD/softkey_VERSION_ARCH.deb of the tree that `make install` left in BUILD/deb/root.
# Usage: deb.sh BUILD
set -eu
umask 022
cd "$1/deb"
version=$(root/usr/bin/softkey --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)

strip --strip-unneeded root/usr/bin/softkey
gzip -9n root/usr/share/man/man1/softkey.1
mv root/usr/share/doc/softkey/LICENSE root/usr/share/doc/softkey/copyright

# dpkg-shlibdeps works only beside a debian/control.
mkdir debian root/DEBIAN
echo 'Source: softkey' >debian/control
libraries=$(dpkg-shlibdeps -O root/usr/bin/softkey | sed -n 's/^shlibs:Depends=//p')

cat >root/DEBIAN/control <<END
Package: softkey
Version: $version
Architecture: $architecture
Maintainer: The Softkey developers
Section: devel
Priority: optional
Installed-Size: $(du -sk root/usr | cut -f 1)
Depends: gcc, libc6-dev, $libraries
Description: write a game once in C, and build it for every J2ME handset
 Softkey builds a JAR and a JAD for each handset, under that handset's size
 limit and without a JDK. It plays the same source on the desktop with the
 handset's screen, keys, sound, memory and faults.
END
dpkg-deb --root-owner-group --build root "../softkey_${version}_$architecture.deb" >/dev/null
echo "Wrote $1/softkey_${version}_$architecture.deb"
