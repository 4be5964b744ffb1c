"""Trains a masked policy by PPO, with JAX and Optax, and sets it against random play on deals that it has not seen.

uv run --extra envs --extra train python examples/masked_ppo.py
"""

import argparse
import time

import jax
import jax.numpy as jnp
import numpy as np
import optax

from pandemic.envs import TeamVectorEnv

GAMES, STEPS, MINIBATCHES = 256, 16, 4  # Each update learns from 16 steps of 256 games.
HIDDEN = 64
DISCOUNT, TRACE, CLIP, ENTROPY = 0.99, 0.9, 0.2, 0.005
TEST_SEED = 10**9


def progress(fields):
    """A random team all but never wins, so the reward for a win alone would teach nothing."""
    return fields["cured"].sum(-1) - 0.1 * fields["outbreaks"] - 0.02 * fields["cubes"].sum((-2, -1))


class Policy:
    def __init__(self, env, updates):
        verbs = [name.split()[0] for name in env.encoding.action_names]
        self.verb_of = np.unique(verbs, return_inverse=True)[1]
        self.scale = 1 / np.sqrt(np.minimum(env.single_observation_space.high, 50), dtype=np.float32)
        self.key, first = jax.random.split(jax.random.key(0))
        widths = {"action": len(verbs), "verb": self.verb_of.max() + 1, "value": 1}
        self.weights = {name: jnp.zeros((HIDDEN + 1, width)) for name, width in widths.items()}
        self.weights["hidden"] = 0.05 * jax.random.normal(first, (len(self.scale), HIDDEN))
        self.optimiser = optax.chain(optax.clip_by_global_norm(1), optax.adam(optax.linear_schedule(3e-3, 0, updates)))
        self.memory = self.optimiser.init(self.weights)
        self._sample, self._learn = jax.jit(self._sample), jax.jit(self._learn)

    def _forward(self, weights, observations, masks):
        hidden = jax.nn.tanh((observations * self.scale) @ weights["hidden"])
        hidden = jnp.pad(hidden, ((0, 0), (0, 1)), constant_values=1)
        # All the actions of one verb share a term, so what is learnt of one flight carries over to the others.
        logits = hidden @ (weights["action"] + weights["verb"][:, self.verb_of])
        return jax.nn.log_softmax(jnp.where(masks, logits, -1e9)), (hidden @ weights["value"])[:, 0]

    def _sample(self, weights, key, observations, masks):
        key, draw = jax.random.split(key)
        log_chances, values = self._forward(weights, observations, masks)
        actions = jax.random.categorical(draw, log_chances)
        return key, actions, log_chances[jnp.arange(len(actions)), actions], values

    def _loss(self, weights, observations, masks, actions, old_log_chances, advantages, returns):
        log_chances, values = self._forward(weights, observations, masks)
        ratios = jnp.exp(log_chances[jnp.arange(len(actions)), actions] - old_log_chances)
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        gain = jnp.minimum(ratios * advantages, ratios.clip(1 - CLIP, 1 + CLIP) * advantages)
        entropy = -(jnp.exp(log_chances) * log_chances).sum(-1)
        return (0.5 * (values - returns) ** 2 - gain - ENTROPY * entropy).mean()

    def _learn(self, weights, memory, batch):
        changes, memory = self.optimiser.update(jax.grad(self._loss)(weights, *batch), memory)
        return optax.apply_updates(weights, changes), memory

    def act(self, observations, masks):
        self.key, *chosen = self._sample(self.weights, self.key, observations, masks)
        return [np.asarray(array) for array in chosen]

    def learn(self, batch):
        self.weights, self.memory = self._learn(self.weights, self.memory, batch)


def train(env, updates):
    policy = Policy(env, updates * MINIBATCHES)
    shuffler = np.random.default_rng(0)
    observations, info = env.reset(seed=0)
    over = np.zeros(env.num_envs, bool)
    for _ in range(updates):
        steps = []
        for _ in range(STEPS):
            before, masks, was_over = observations, info["action_mask"], over
            actions, log_chances, values = policy.act(before, masks)
            observations, wins, over, _, info = env.step(actions)
            gained = progress(env.encoding.unpack(observations)) - progress(env.encoding.unpack(before))
            rewards = np.where(was_over, 0, gained + 2 * wins)  # The step after an end only deals the next game.
            steps.append((before, masks, actions, log_chances, values, rewards, over | was_over))
        *taken, values, rewards, ends = map(np.stack, zip(*steps, strict=True))
        advantages = estimate_advantages(rewards, values, ends, policy.act(observations, info["action_mask"])[2])
        columns = [np.concatenate(column) for column in (*taken, advantages, advantages + values)]
        for rows in np.split(shuffler.permutation(STEPS * env.num_envs), MINIBATCHES):
            policy.learn([column[rows] for column in columns])
    return policy


def estimate_advantages(rewards, values, ends, next_values):
    advantages, running = np.zeros_like(values), 0
    for step in reversed(range(len(rewards))):
        carried = DISCOUNT * ~ends[step]
        running = rewards[step] + carried * next_values - values[step] + TRACE * carried * running
        advantages[step], next_values = running, values[step]
    return advantages


def evaluate(env, choose):
    """The wins, cures and turns of the first game in each place of the vector, so that all policies meet one set."""
    observations, info = env.reset(seed=TEST_SEED)
    scores = np.full((env.num_envs, 3), np.nan)
    while np.isnan(scores).any():
        observations, _, over, _, info = env.step(choose(observations, info["action_mask"]))
        for index in np.flatnonzero(over & np.isnan(scores[:, 0])):
            end = env.game(index).position()
            scores[index] = end["result"] == "won", len(end["cured"]), end["turns_played"] + 1
    return scores


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=600)
    parser.add_argument("--test-games", type=int, default=2000)
    parser.add_argument("--board", default="quick-world")
    arguments = parser.parse_args()
    options = {"players": 2, "epidemics": 4, "board": arguments.board}

    policy = train(TeamVectorEnv(GAMES, **options), arguments.updates)
    print(f"Trained on {arguments.updates * STEPS * GAMES:,} steps in {time.process_time():.0f} CPU seconds.\n")

    env = TeamVectorEnv(arguments.test_games, **options)
    baseline = evaluate(env, lambda observations, masks: env.random_actions())
    trained = evaluate(env, lambda observations, masks: policy.act(observations, masks)[0])
    margins = 1.96 * (trained - baseline).std(0) / np.sqrt(env.num_envs)
    print(f"{'A game':8} {'Random':>8} {'Trained':>8}   Paired difference, 95%")
    for name, old, new, margin in zip(
        ("Wins", "Cures", "Turns"), baseline.mean(0), trained.mean(0), margins, strict=True
    ):
        print(f"{name:8} {old:8.3f} {new:8.3f}   {new - old:+.3f} ± {margin:.3f}")


if __name__ == "__main__":
    main()
