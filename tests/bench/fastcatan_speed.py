"""Prints fastcatan's steps a second in random games. It runs under the peer's own Python.

Only finding the legal actions and stepping are timed. Choosing among them, in NumPy, is not.
"""

import time

import fastcatan
import numpy

GAMES, STEPS = 1024, 2500
# The actions from here on put together trades between players.
FIRST_OFFER = 268

games = fastcatan.BatchedEnv(GAMES, 1)
games.reset()
random = numpy.random.default_rng(1)
masks = numpy.zeros((GAMES, fastcatan.MASK_WORDS), numpy.uint64)
ended = numpy.zeros(GAMES, numpy.uint8)
seconds = 0.0
for _ in range(STEPS):
    start = time.perf_counter()
    games.write_masks(masks)
    seconds += time.perf_counter() - start
    legal = numpy.unpackbits(masks.view(numpy.uint8), axis=1, bitorder="little")[:, :FIRST_OFFER]
    lots = random.random(legal.shape, numpy.float32) + legal
    actions = lots.argmax(axis=1).astype(numpy.uint32)
    start = time.perf_counter()
    games.step_autoreset(actions, ended)
    seconds += time.perf_counter() - start
print(GAMES * STEPS / seconds)
