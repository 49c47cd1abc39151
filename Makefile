# `make demo`, `make play` and `make test` work on a fresh clone. See docs/contributing.md.

PREFIX ?= /usr/local
PYTHON ?= python3
# The tests of the web table spend much of their time waiting, so even two cores keep three busy.
WORKERS ?= 3
FUZZ_TARGETS ?= notations requirements charts saves positions options images settlers \
	blueprints records

# The checks share one quick build of the core. Everything else is built for release.
CHECKS := test quick lint lint-rust format dev
export PROFILE ?= $(if $(filter $(CHECKS),$(MAKECMDGOALS)),dev,release)

# Maven ends too soon for Java's optimising compiler to pay.
export MAVEN_OPTS ?= -XX:TieredStopAtLevel=1

BIN := .venv/bin
MVN := mvn --batch-mode --no-transfer-progress --file ffi-c/java/pom.xml \
	$(if $(filter dev,$(PROFILE)),-Ddev)
PYTEST := $(BIN)/pytest --numprocesses $(WORKERS) --dist worksteal
SLOW_RUST_TESTS := settlers_master:: rummikub_jokers::bots blackjack_analysis:: blackjack_counting:: rummikub_solver:: rummikub_new_set::
QUICK_PYTHON_TESTS := tile settlers_table blackjack_table turn_based promised_saves
BIOME := cd py && npx --yes @biomejs/biome@2.3.8
COG := $(BIN)/cog -I py/tools -p 'import generate' -P -U -n utf-8 --verbosity 1
GENERATED = $(shell grep -rl '\[\[\[cog' docs ffi-c/java/src py/python --exclude='*.pyc')
STRICT_C := -std=c99 -Wall -Wextra -Werror -Iinclude
CMAKE_BUILD := target/cmake

sources = $(shell find $(1) -type f -not -name '*.pyc')
CORE := target/$(PROFILE).chosen Cargo.toml Cargo.lock core/Cargo.toml core/README.md $(call sources,core/src)
C_ABI := $(CORE) ffi-c/Cargo.toml $(call sources,ffi-c/src)
JAVA := ffi-c/java/pom.xml $(call sources,ffi-c/java/src ffi-c/java/native ffi-c/tools)

.PHONY: demo play test quick release-test lint lint-rust format bench weights fuzz dist cross-test header lib install jar dev clean
.DELETE_ON_ERROR:

demo: .venv/.installed
	@$(BIN)/parlour demo

play: .venv/.installed
	@$(BIN)/parlour serve

test: dev jar
	cargo test --locked
	$(MVN) test
	$(PYTEST)

# For use between edits: the core's own tests, and the Python module's that start no other program.
quick: dev
	cargo test --locked --lib --tests -- $(SLOW_RUST_TESTS:%=--skip %)
	$(PYTEST) -q $(QUICK_PYTHON_TESTS:%=tests/python/test_%.py)

# Runs every seeded series to its end, and proves that each way to install in the manual works.
release-test: export PARLOUR_THOROUGH = 1
release-test: dev jar
	cargo test --locked
	$(PYTEST) -m packaging

# With a folder of their own, these can run while cargo builds the tests.
lint-rust: export CARGO_TARGET_DIR = target/clippy
lint-rust:
	cargo fmt --check
	cargo clippy --locked --workspace --no-default-features --lib --bins --tests --examples \
		-- -D warnings
	RUSTDOCFLAGS=-Dwarnings cargo doc --locked --no-deps -p parlour-core -p parlour-features

lint: lint-rust dev jar
	$(COG) --check $(GENERATED)
	$(BIN)/python py/tools/notices.py | cmp - NOTICES.txt
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/stubtest parlour._native
	$(MVN) --quiet spotless:check
	$(BIOME) check --error-on-warnings
	npx --yes --package typescript@5.9.3 tsc --project py/jsconfig.json
	$(CC) $(STRICT_C) -pedantic -fsyntax-only examples/c/*.c tests/c/*.c
	$(CXX) -std=c++11 -Wall -Wextra -Werror -Iinclude -pedantic -fsyntax-only examples/c/*.cpp
	javac -Xlint:all -Werror -cp target/parlour.jar -d target/lint \
		$(filter-out %Panama.java,$(wildcard examples/java/*.java))

format: dev
	cargo fmt
	$(COG) -r $(GENERATED)
	$(BIN)/python py/tools/notices.py > NOTICES.txt
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(MVN) --quiet spotless:apply
	$(BIOME) check --write

bench: dev
	$(BIN)/pip install --quiet --group bench
	$(BIN)/python tests/bench/rummikub_speed.py
	cargo install --quiet freebj --version 1.2.2 --root target/peers
	$(BIN)/python tests/bench/blackjack_speed.py target/peers/bin/freebj
	$(BIN)/python tests/bench/blackjack_systems.py
	.ci/fastcatan target/peers/fastcatan
	$(BIN)/python tests/bench/settlers_speed.py target/peers/fastcatan/bin/python
	$(BIN)/python tests/bench/master_strength.py
	$(BIN)/python tests/bench/envs_speed.py target/peers/fastcatan/bin/python
	for bot in "" strong master; do $(BIN)/python tests/bench/web_load.py $$bot || exit 1; done

# Trains the built-in masters from nothing.
WEIGHTS := core/src/settlers/bots/master/weights
TRAIN := $(BIN)/parlour settlers train --players 4,3,4,2,4,6,4,4,3,4,2,5
weights: .venv/.installed
	$(TRAIN) --scenario classic --games 40000 --seed 1 --from-nothing --out $(WEIGHTS)/land.json
	$(TRAIN) --scenario classic --games 40000 --seed 4 --start $(WEIGHTS)/land.json \
		--out $(WEIGHTS)/land.json
	$(TRAIN) --scenario wonders --games 16000 --seed 2 --start $(WEIGHTS)/land.json \
		--out $(WEIGHTS)/wonders.json
	$(TRAIN) --scenario new-shores --scenario four-islands --scenario through-the-desert \
		--players 4,3,2,4,6,3,2,4 --games 9000 --seed 3 --start $(WEIGHTS)/land.json \
		--out $(WEIGHTS)/sea.json

# Needs `cargo install cargo-fuzz` and a nightly toolchain. The core has no unsafe code to sanitize.
fuzz: dev
	$(BIN)/python core/fuzz/seed.py
	cd core && for target in $(FUZZ_TARGETS); do \
		cargo +nightly fuzz run --dev --sanitizer none $$target \
			-- -max_total_time=300 -timeout=10 || exit 1; \
	done

dist:
	.ci/dist

cross-test:
	.ci/cross-test

clean:
	rm -rf .venv dist target ffi-c/java/target py/python/parlour/*.so

# Whatever was built under the other profile is out of date.
target/$(PROFILE).chosen:
	@mkdir -p target && rm -f target/*.chosen && touch $@

# Python

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml py/Cargo.toml $(CORE) $(call sources,py/src) | $(BIN)/python
	@echo "Building parlour; the first time takes a few minutes."
	@MATURIN_PEP517_ARGS='--profile $(PROFILE)' $(BIN)/pip install --quiet --editable '.[web]'
	@touch $@

.venv/.tools: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet 'pip>=25.1'
	$(BIN)/pip install --quiet --group dev
	@touch $@

dev: .venv/.installed .venv/.tools

# C

header:
	PARLOUR_WRITE_HEADER=1 cargo test --package parlour-ffi --test header

lib:
	cmake -S ffi-c -B $(CMAKE_BUILD) --log-level=WARNING -DPARLOUR_PROFILE=$(PROFILE)
	cmake --build $(CMAKE_BUILD)

# Not every shell expands the tilde in PREFIX=~/.local.
install: lib
	cmake --install $(CMAKE_BUILD) --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

# Java

jar: target/parlour.jar

target/parlour.jar: $(C_ABI) $(JAVA) include/parlour.h
	$(MVN) --quiet -DskipTests package
	cp ffi-c/java/target/parlour*.jar target/
