"""The engine's network in floating point, and its fit by Adam."""

import numpy as np

from crownhead.engine.network import HIDDEN, SCALES, WIDTH

HALF = WIDTH // 2
BATCH = 512
DECAY = 0.05


class Model:
    """All the weights are one vector, of which the layers are views."""

    def __init__(self, inputs: int, rng: np.random.Generator) -> None:
        self.inputs, self.rng = inputs, rng
        self.shapes = [(inputs, WIDTH), (WIDTH,), (HIDDEN, HALF), (HIDDEN,), (HIDDEN,)]
        self.weights = np.zeros(sum(np.prod(shape) for shape in self.shapes), np.float32)
        rows, biases, layer, _, output = self.layers = self._split(self.weights)
        rows[:] = rng.normal(0, 0.04, rows.shape)
        biases[:] = 0.4
        layer[:] = rng.normal(0, HALF**-0.5, layer.shape)
        output[:] = np.resize([0.5, -0.5], HIDDEN)

    def quantised(self) -> bytes:
        """The weights as `Network.load` takes them."""
        scales = (SCALES[0], *SCALES)
        types = ("<i2", "<i2", "<i2", "<i4", "<i4")
        return b"".join(
            np.rint(layer * scale).astype(kind).tobytes()
            for layer, scale, kind in zip(self.layers, scales, types, strict=True)
        )

    def logits(self, encoded: np.ndarray) -> np.ndarray:
        return self._forward(encoded)[-1]

    def error(self, encoded: np.ndarray, labels: np.ndarray) -> float:
        """The mean squared error in the expected score."""
        parts = np.array_split(encoded, len(encoded) // BATCH + 1)
        logits = np.concatenate([self.logits(part) for part in parts])
        return float(np.mean((_sigmoid(logits) - labels) ** 2))

    def fit(self, encoded: np.ndarray, labels: np.ndarray, epochs: int, rate: float) -> None:
        """Minimise the cross-entropy, at a rate that falls to nothing."""
        gradient, mean, square = (np.zeros_like(self.weights) for _ in range(3))
        parts = self._split(gradient)
        batches, step = len(labels) // BATCH, 0
        for _ in range(epochs):
            for batch in self.rng.permutation(len(labels))[: batches * BATCH].reshape(-1, BATCH):
                self._backward(encoded.take(batch, axis=0), labels[batch], parts)
                step += 1
                now = rate * min(step / 200, 1.01 - step / (epochs * batches))
                gradient += 1e-12  # numbers that decay to almost nothing are very slow to work with
                mean *= 0.9
                mean += gradient
                square *= 0.99
                square += np.square(gradient, out=gradient)
                np.sqrt(square, out=gradient)
                gradient += 1e-7
                np.divide(mean, gradient, out=gradient)  # Adam's factors, 0.1 and √0.01, cancel
                gradient *= now
                self.weights *= 1 - now * DECAY
                self.weights -= gradient
        np.clip(self.layers[0], -3, 3, out=self.layers[0])  # the sums must fit 16 bits

    def _forward(self, encoded: np.ndarray) -> tuple[np.ndarray, ...]:
        rows, biases, layer, layer_biases, output = self.layers
        bits = np.unpackbits(encoded, axis=1, count=self.inputs, bitorder="little")
        inputs = bits.astype(np.float32)
        sums = rows.T @ inputs.T  # a row a unit, so that each half is one block of memory
        sums += biases[:, None]
        clipped = np.clip(sums, 0, 1)
        products = clipped[:HALF] * clipped[HALF:]
        units = np.maximum(layer @ products + layer_biases[:, None], 0)
        return inputs, sums, clipped, products, units, output @ units

    def _backward(self, encoded: np.ndarray, labels: np.ndarray, into: list[np.ndarray]) -> None:
        inputs, sums, clipped, products, units, logits = self._forward(encoded)
        errors = (_sigmoid(logits) - labels) / len(labels)
        into[4][:] = units @ errors
        by_unit = np.outer(self.layers[4], errors) * (units > 0)
        into[3][:] = by_unit.sum(axis=1)
        np.matmul(by_unit, products.T, out=into[2])
        by_product = self.layers[2].T @ by_unit
        unclipped = clipped == sums
        by_sum = sums
        np.multiply(by_product, clipped[HALF:], out=by_sum[:HALF])
        np.multiply(by_product, clipped[:HALF], out=by_sum[HALF:])
        by_sum *= unclipped
        into[1][:] = by_sum.sum(axis=1)
        np.matmul(inputs.T, by_sum.T, out=into[0])

    def _split(self, vector: np.ndarray) -> list[np.ndarray]:
        ends = np.cumsum([np.prod(shape) for shape in self.shapes])[:-1]
        parts = np.split(vector, ends)
        return [part.reshape(shape) for part, shape in zip(parts, self.shapes, strict=True)]


def _sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)
