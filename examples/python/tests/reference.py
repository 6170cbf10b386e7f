"""The draw of docs/numerics.md in plain Python. It has real weights, so it could differ in a very close race."""

import math

import numpy as np


def philox(counter, key):
    (a, b, c, d), (k0, k1) = counter, key
    for _ in range(10):
        first, second = 0xD2511F53 * a, 0xCD9E8D57 * c
        a, b, c, d = (second >> 32) ^ b ^ k0, second & 0xFFFFFFFF, (first >> 32) ^ d ^ k1, first & 0xFFFFFFFF
        k0, k1 = (k0 + 0x9E3779B9) & 0xFFFFFFFF, (k1 + 0xBB67AE85) & 0xFFFFFFFF
    return a, b, c, d


def draw(row, seed, position, stream=0):
    def noise(index):
        return philox((position & 0xFFFFFFFF, position >> 32, stream, index), (seed & 0xFFFFFFFF, seed >> 32))

    def wait(bits):
        return -math.log((bits + 0.5) / 2**32)

    def time(token):
        group = noise(2**23 + (token >> 8))
        return wait(group[0]) / 256 + (0 if token & 255 == group[1] & 255 else wait(noise(token)[0]))

    return min(range(len(row)), key=lambda token: math.log(time(token)) - float(row[token]))


def log_softmax(rows):
    rows = np.asarray(rows, np.float64)
    return rows - np.logaddexp.reduce(rows, axis=-1, keepdims=True)


def random_rows(*shape, seed=0):
    return (2 * np.random.default_rng(seed).standard_normal(shape)).astype(np.float32)


def f32(values):
    return np.array(values, np.float32)


def i32(values):
    return np.array(values, np.int32)
