import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

export interface ScanBenchmark {
  readonly ratios: readonly { readonly work: string; readonly ratio: number; readonly limit: number }[];
  /** The medians that the ratios come from. */
  readonly costs: Readonly<Record<'kubent' | 'uplan' | 'uplanTenfold', Cost>>;
}

const ROOT = join(import.meta.dirname, '..', '..');
const OBJECTS = 11_000;
const PLAN = ['kubernetes', '1.24', '1.27', '--offline', '--json'];

/** Times the built command and kubent in turn on the same manifests. It needs GNU time, and kubent in `.tools/bin`. */
export function benchScan(rounds: number = 5): ScanBenchmark {
  const kubent = join(process.env['UPLAN_TEST_BIN'] ?? join(ROOT, '.tools', 'bin'), 'kubent');
  const uplan = [process.execPath, join(ROOT, 'dist', 'uplan.js'), ...PLAN, '--scan'];
  const folder = mkdtempSync(join(tmpdir(), 'uplan-bench-'));
  try {
    writeFileSync(join(folder, 'small.yaml'), manifests(OBJECTS));
    writeFileSync(join(folder, 'large.yaml'), manifests(OBJECTS * 10));
    const runs = Array.from({ length: rounds }, () => ({
      kubent: measure([kubent, '-c=false', '--helm3=false', '-f', 'small.yaml'], folder),
      uplan: measure([...uplan, 'small.yaml'], folder),
      uplanTenfold: measure([...uplan, 'large.yaml'], folder),
    }));
    const theirs = medianOf(runs.map((run) => run.kubent));
    const ours = medianOf(runs.map((run) => run.uplan));
    const tenfold = medianOf(runs.map((run) => run.uplanTenfold));
    return {
      ratios: [
        { work: "Scan of 5 MB, against kubent's time", ratio: ours.seconds / theirs.seconds, limit: 0.5 },
        { work: "Scan of 5 MB, against kubent's memory", ratio: ours.megabytes / theirs.megabytes, limit: 1 },
        { work: 'Scan of 50 MB, against the time for 5 MB', ratio: tenfold.seconds / ours.seconds, limit: 10 },
        { work: 'Scan of 50 MB, against the memory for 5 MB', ratio: tenfold.megabytes / ours.megabytes, limit: 10 },
      ],
      costs: { kubent: theirs, uplan: ours, uplanTenfold: tenfold },
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Deployments, Services and ConfigMaps of about 460 bytes each; one object in fifty uses a removed API. */
export function manifests(count: number): string {
  return Array.from({ length: count }, (_, index) => {
    const name = `service-${index}`;
    const metadata = `metadata:
  name: ${name}
  namespace: team-${index % 40}
  labels:
    app.kubernetes.io/name: ${name}
    app.kubernetes.io/part-of: storefront
    app.kubernetes.io/managed-by: Helm`;
    if (index % 50 === 0) {
      return `apiVersion: policy/v1beta1\nkind: PodDisruptionBudget\n${metadata}\nspec:\n  minAvailable: 1\n`;
    }
    return [deployment, service, configMap][index % 3]?.(name, metadata);
  }).join('---\n');
}

function deployment(name: string, metadata: string): string {
  return `apiVersion: apps/v1
kind: Deployment
${metadata}
spec:
  replicas: 2
  selector:
    matchLabels: { app: ${name} }
  template:
    metadata:
      labels: { app: ${name} }
    spec:
      containers:
        - name: server
          image: registry.example.com/shop/${name}:1.4.2
          args: ["--port=8080", "--log-level=info"]
          env:
            - { name: REGION, value: eu-west }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
          readinessProbe:
            httpGet: { path: /healthz, port: 8080 }
`;
}

function service(name: string, metadata: string): string {
  return `apiVersion: v1
kind: Service
${metadata}
spec:
  selector: { app: ${name} }
  ports:
    - { name: http, port: 80, targetPort: 8080 }
`;
}

function configMap(name: string, metadata: string): string {
  return `apiVersion: v1
kind: ConfigMap
${metadata}
data:
  settings.yaml: |
    upstream: http://${name}.internal:8080
    request_timeout: 30s
    retries: 3
`;
}

function measure(command: readonly string[], folder: string): Cost {
  const report = join(folder, 'time.txt');
  const env = { PATH: process.env['PATH'], HOME: folder, KUBECONFIG: join(folder, 'none') };
  const run = spawnSync('time', ['-f', '%e %U %S %M', '-o', report, ...command], {
    cwd: folder,
    env,
    maxBuffer: 2 ** 28,
  });
  // A run that finds nothing has not done the work.
  if (run.status !== 0 || !/service-50\b|(?:small|large)\.yaml/.test(String(run.stdout))) {
    throw new Error(`${command.join(' ')} failed or found nothing: ${String(run.error ?? run.stderr)}`);
  }
  const [seconds = 0, user = 0, system = 0, kilobytes = 0] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024 };
}

function medianOf(costs: readonly Cost[]): Cost {
  const median = (field: keyof Cost): number =>
    costs.map((cost) => cost[field]).sort((a, b) => a - b)[Math.floor(costs.length / 2)] ?? 0;
  return { seconds: median('seconds'), cpuSeconds: median('cpuSeconds'), megabytes: median('megabytes') };
}
