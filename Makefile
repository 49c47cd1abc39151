# `make demo`, `make play` and `make test` work on a fresh clone. See docs/contributing.md.

PREFIX ?= /usr/local
PYTHON ?= python3
FUZZ_TARGETS ?= notations requirements charts saves positions options images
JAVA_HOME ?= $(patsubst %/bin/javac,%,$(realpath $(shell command -v javac)))
export JAVA_HOME

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
BIN := .venv/bin
MVN := mvn --batch-mode --no-transfer-progress --file ffi-c/java/pom.xml -Drevision=$(VERSION)
BIOME := cd py && npx --yes @biomejs/biome@2.3.8
STRICT_C := -std=c99 -Wall -Wextra -Werror -Iinclude

sources = $(shell find $(1) -type f -not -name '*.pyc')
CORE := Cargo.toml Cargo.lock core/Cargo.toml core/README.md $(call sources,core/src)
LIBRARY := target/release/libparlour.a
JNI_LIBRARY := target/jni/resources/parlour/$(shell uname -s)-$(shell uname -m)/libparlour_jni.so

.PHONY: demo play test lint format bench fuzz header lib jni jar install dev clean
.DELETE_ON_ERROR:

demo: .venv/.installed
	@$(BIN)/parlour demo

play: .venv/.installed
	@$(BIN)/parlour serve

test: dev jar
	cargo test --locked
	$(MVN) test
	$(BIN)/pytest

lint: dev jar
	cargo fmt --check
	cargo fmt --check --manifest-path core/fuzz/Cargo.toml
	cargo clippy --locked --manifest-path core/fuzz/Cargo.toml -- -D warnings
	cargo clippy --locked --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS=-Dwarnings cargo doc --locked --no-deps --package parlour-core
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/stubtest parlour._native
	$(MVN) --quiet spotless:check
	$(BIOME) check --error-on-warnings
	npx --yes --package typescript@5.9.3 tsc --project py/jsconfig.json
	$(CC) $(STRICT_C) -pedantic -fsyntax-only examples/c/*.c tests/c/*.c
	$(CXX) -Wall -Wextra -Werror -fsyntax-only -x c++ include/parlour.h
	javac -Xlint:all -Werror -cp target/parlour.jar -d target/lint \
		$(filter-out %Panama.java,$(wildcard examples/java/*.java))

format: dev
	cargo fmt
	cargo fmt --manifest-path core/fuzz/Cargo.toml
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(MVN) --quiet spotless:apply
	$(BIOME) check --write

bench: dev
	$(BIN)/pip install --quiet --group bench
	$(BIN)/python tests/bench/rummikub_speed.py
	cargo install --quiet freebj --version 1.2.2 --root target/peers
	$(BIN)/python tests/bench/blackjack_speed.py target/peers/bin/freebj
	$(BIN)/python tests/bench/web_load.py

# Needs `cargo install cargo-fuzz` and a nightly toolchain. The core has no unsafe code to sanitize.
fuzz: dev
	$(BIN)/python core/fuzz/seed.py
	cd core && for target in $(FUZZ_TARGETS); do \
		cargo +nightly fuzz run --sanitizer none $$target -- -max_total_time=300 -timeout=10 \
			|| exit 1; \
	done

clean:
	rm -rf .venv target ffi-c/java/target py/python/parlour/*.so

# Python

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml py/Cargo.toml $(CORE) $(call sources,py/src) | $(BIN)/python
	@echo "Building parlour; the first time takes a few minutes."
	@$(BIN)/pip install --quiet --editable '.[web]'
	@touch $@

.venv/.tools: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet 'pip>=25.1'
	$(BIN)/pip install --quiet --group dev
	@touch $@

dev: .venv/.installed .venv/.tools

# C

header:
	PARLOUR_WRITE_HEADER=1 cargo test --package parlour-ffi --test header

lib: $(LIBRARY)

$(LIBRARY): $(CORE) ffi-c/Cargo.toml ffi-c/build.rs $(call sources,ffi-c/src)
	cargo build --locked --release --package parlour-ffi
	ln -sf libparlour.so target/release/libparlour.so.1
	@touch $@

# Not every shell expands the tilde in PREFIX=~/.local.
FULL_PREFIX = $(abspath $(patsubst ~/%,$(HOME)/%,$(PREFIX)))
LIBDIR = $(DESTDIR)$(FULL_PREFIX)/lib
FILL_IN = sed -e 's|@PREFIX@|$(FULL_PREFIX)|' -e 's|@VERSION@|$(VERSION)|'

install: $(LIBRARY)
	install -D -m 644 include/parlour.h "$(DESTDIR)$(FULL_PREFIX)/include/parlour.h"
	install -d "$(LIBDIR)/pkgconfig" "$(LIBDIR)/cmake/parlour"
	install -m 644 $(LIBRARY) "$(LIBDIR)"
	install target/release/libparlour.so "$(LIBDIR)/libparlour.so.$(VERSION)"
	ln -sf libparlour.so.$(VERSION) "$(LIBDIR)/libparlour.so.1"
	ln -sf libparlour.so.1 "$(LIBDIR)/libparlour.so"
	$(FILL_IN) ffi-c/packaging/parlour.pc.in > "$(LIBDIR)/pkgconfig/parlour.pc"
	for name in parlour-config parlour-config-version; do \
		$(FILL_IN) ffi-c/packaging/$$name.cmake.in > "$(LIBDIR)/cmake/parlour/$$name.cmake"; \
	done

# Java

jni: $(JNI_LIBRARY)

$(JNI_LIBRARY): $(LIBRARY) include/parlour.h $(call sources,ffi-c/tools ffi-c/java/src/main/c)
	$(PYTHON) ffi-c/tools/generate_jni.py target/jni
	mkdir -p $(@D)
	$(CC) $(STRICT_C) -O2 -shared -fPIC -s -Wl,--gc-sections,--exclude-libs,ALL \
		-Iffi-c/java/src/main/c -I"$(JAVA_HOME)/include" -I"$(JAVA_HOME)/include/linux" \
		target/jni/shim.c $(LIBRARY) -lpthread -ldl -lm -o $@

jar: target/parlour.jar

target/parlour.jar: $(JNI_LIBRARY) ffi-c/java/pom.xml $(call sources,ffi-c/java/src/main)
	$(MVN) --quiet -DskipTests package javadoc:jar
	cp ffi-c/java/target/parlour.jar ffi-c/java/target/parlour-javadoc.jar target/
