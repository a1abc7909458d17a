import { describe, expect, it } from 'vitest';
import { noteOf } from './notes-of.ts';

describe('categories', () => {
  it.each([
    'ACTION REQUIRED:',
    'ACTION-REQUIRED:',
    'ACTION_REQUIRED',
    '[Action Required]',
    '**Action required** for',
    'Action-required:',
  ])('takes "%s" for an action in any section', (marker) =>
    expect(noteOf(`Moved. ${marker} rotate keys.`, 'Feature').category).toBe('action'),
  );

  it.each([
    ['Added a cache. No user action required.', 'routine', undefined],
    ['BREAKING: reports are CSV.', 'breaking', undefined],
    ['Added a cache, which is not a breaking change.', 'routine', undefined],
    ['Removed the deprecated `--old-port` flag.', 'change', 'flags'],
    ['Deprecated in 1.2, the `acme.io/zone` label has now been removed.', 'change', 'removals'],
    ['Renamed the metric `jobs_seen` to `jobs_seen_total`.', 'change', 'metrics'],
    ['`acme.io/v1beta1` is no longer served.', 'change', 'apis'],
    ['TLS 1.1 is no longer accepted.', 'change', 'validation'],
    ['Requires PostgreSQL 14 or later.', 'requirement', undefined],
    ['`proxy_mode` is removed.', 'change', 'variables'],
    ['The timeout now defaults to 30s.', 'change', 'defaults'],
    ['Empty names are now rejected.', 'change', 'validation'],
    ['Fixed ties. To restore the previous behavior, set `ties: old`.', 'change', undefined],
    ['Fixed a bug where the `acme.io/zone` label was removed on restart.', 'fix', undefined],
    ['Fixed a leak. The agent no longer creates a port for each call.', 'fix', undefined],
    ['Removed a noisy warning about the `--port` flag.', 'unclassified', undefined],
    ['The `--port` flag is deprecated and will be removed in 2.0.', 'deprecation', undefined],
    ['client-go: removed the `Poll` option.', 'routine', undefined],
    ['Removed the `NewQueue` function.', 'routine', undefined],
    ['Removed support for IPv4 in e2e tests.', 'routine', undefined],
    ['The minimum supported Helm version is 3.14.', 'requirement', undefined],
    ['Updated a library for CVE-2025-1234.', 'security', undefined],
    ['Promoted the `FairTies` feature gate to beta. It is now enabled by default.', 'feature-gate', undefined],
    ['Removed the `FairTies` feature gate.', 'feature-gate', undefined],
    ['Removed the `FairTies` feature gate. The `--ties` flag is removed too.', 'change', 'flags'],
    ['Bananas.', 'unclassified', undefined],
  ])('%s', (text, category, topic) => {
    const note = noteOf(text);
    expect([note.category, note.topic]).toEqual([category, topic]);
  });

  it.each(['Feature', 'Bug or Regression', 'Deprecation', 'Dependency'])('finds a removal under "%s"', (heading) => {
    expect(noteOf('The `--old-port` flag is no longer accepted.', heading).category).toBe('change');
  });
});

describe('gates', () => {
  it.each([
    [
      'Added the `FairTies` feature gate (alpha, disabled by default).',
      { change: 'added', stage: 'alpha', default: false },
    ],
    [
      'This is gated by the beta `FairTies` feature gate, on by default.',
      { change: 'added', stage: 'beta', default: true },
    ],
    ['Graduated FairTies from alpha to beta.', { change: 'changed', stage: 'beta' }],
    [
      'The `FairTies` gate is now GA and locked to true; it will be removed in 1.33.',
      { change: 'changed', stage: 'ga', default: true, locked: true },
    ],
    ['The FairTies feature gate can no longer be specified.', { change: 'removed' }],
    ['Removed these feature gates:\n  - `FairTies`', { change: 'removed' }],
    ['Fixed a crash when the `FairTies` feature gate is enabled.', { change: 'mentioned' }],
    ['Removed a warning from the `FairTies` feature gate.', { change: 'mentioned' }],
  ])('%s', (text, state) => expect(noteOf(text).gates).toEqual([{ name: 'FairTies', ...state }]));

  it('tells two gates in a sentence apart', () => {
    expect(
      noteOf('Moved the `OldWay` feature gate to stable, and the `NewWay` feature gate to beta (off by default).')
        .gates,
    ).toMatchObject([
      { name: 'OldWay', stage: 'ga' },
      { name: 'NewWay', stage: 'beta', default: false },
    ]);
  });
});

describe('regressions', () => {
  it.each([
    ['Fixed a 1.28 regression in drains.', ['1.28.0']],
    ['Fixes a regression introduced in v1.30.1 and v1.29.4.', ['1.30.1', '1.29.4']],
    ['Don’t use v1.30.1: it loses drains.', ['1.30.1']],
    ['Fixed a bug where, after upgrading to v1.30, lists were slow.', ['1.30.0']],
    ['Please skip v1.30.1, whose image is empty.', ['1.30.1']],
    ['Fixed a regression in drains.', []],
    ['Fixed a regression from Go 1.21 timers.', []],
    ['Added tests to catch a regression.', undefined],
    ['Fixed a crash on 1.29 nodes.', undefined],
  ])('%s', (text, since) => expect(noteOf(text).regression?.since).toEqual(since));
});

describe('triggers', () => {
  it.each([
    [
      'Kubelet: removed `--old-port`. Use `--new-port` instead.',
      [{ type: 'flag', name: '--old-port', component: 'kubelet' }],
    ],
    ['Removed the flag `old-port` in favor of `--new-port`.', [{ type: 'flag', name: '--old-port' }]],
    ['`--log-mode=plain` is no longer supported.', [{ type: 'flag', name: '--log-mode', value: 'plain' }]],
    [
      '`acme.io/v1beta1` WorkQueue is no longer served; please use `acme.io/v1`.',
      [{ type: 'api', name: 'acme.io/v1beta1', kind: 'WorkQueue' }],
    ],
    ['The annotation acme.io/zone was replaced by acme.io/area.', [{ type: 'annotation', name: 'acme.io/zone' }]],
    [
      'Renamed metric `jobs_seen` to `jobs_seen_total`. Chart `jobs_seen_total` now.',
      [{ type: 'metric', name: 'jobs_seen' }],
    ],
    ['`proxy_{mode,port}` are removed.', ['proxy_mode', 'proxy_port'].map((name) => ({ type: 'variable', name }))],
    ['Removed the field `.spec.queues[*].maxWait`.', [{ type: 'field', name: 'spec.queues.maxWait' }]],
    ['Removed the `FairTies` feature gate from `featureGates`.', [{ type: 'gate', name: 'FairTies' }]],
    ['Removed `--force` and `spec.replicas` from values.yaml, see https://acme.io/a_b.', []],
    ['Added the `--new-port` flag.', []],
  ])('%s', (text, triggers) => expect(noteOf(text).triggers).toEqual(triggers));
});
