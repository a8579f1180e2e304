# `make install` and `make deb`. The program finds share/softkey from its own place, so an
# installed tree may be moved.

PREFIX ?= /usr/local

# What softkey reads at run time, and the games as examples.
INSTALLED_DATA += core devices games compiler/include verifier/library

$(BUILD)/softkey.1: $(BUILD)/softkey packaging/manual.sh
	@packaging/manual.sh $< >$@

install: all $(BUILD)/softkey.1
	install -D -m 755 $(BUILD)/softkey "$(DESTDIR)$(PREFIX)/bin/softkey"
	install -D -m 644 $(BUILD)/softkey.1 "$(DESTDIR)$(PREFIX)/share/man/man1/softkey.1"
	install -D -m 644 packaging/softkey.bash \
	    "$(DESTDIR)$(PREFIX)/share/bash-completion/completions/softkey"
	packaging/copy.sh "$(DESTDIR)$(PREFIX)/share/softkey" $(INSTALLED_DATA)
	packaging/copy.sh "$(DESTDIR)$(PREFIX)/share/doc/softkey" README.md LICENSE docs

deb: all $(BUILD)/softkey.1
	@rm -rf $(BUILD)/deb $(BUILD)/softkey_*.deb
	@$(MAKE) -s -f build.mk install PREFIX=/usr DESTDIR=$(BUILD)/deb/root
	@packaging/deb.sh $(BUILD)
