import type { GateMention } from '../planner/release-notes.ts';
import type { Trigger } from '../planner/trigger.ts';

const MAX_TRIGGERS = 60;
const REPLACEMENT =
  /\b(?:in favou?r of|(?:replaced|superseded) (?:by|with)|(?:migrate|switch|move)\w{0,3} to|renamed (?:to|as)|(?:please|should|must|can|instead,?) (?:use|set))\b.*|(?:^|[,;(-] ?)use (?![^.]{0,200}instead of).*|(?:^|[,;(-] ?)use .{0,200}?instead of|(?<=\b(?:renam|replac)\w{1,3} .{1,200} )(?:to|with|by) .*/gi;
const COMPONENT =
  /(?<![\w/.-])(?:kube-[a-z]+(?:-manager)?|[a-z]+-controller-manager|kubelet|kubeadm|kubectl|etcd(?:ctl|utl)?)(?![\w/-])/gi;
const TOKEN = /(?<![\w./-])(?:--[a-z][a-z\d-]*|\.?[A-Za-z][\w./[\]*-]*)/g;
const API = /^(?:[a-z][a-z\d.-]*)\/v\d+(?:(?:alpha|beta)\d+)?$/;
const KEY = /^(?:[a-z\d-]+\.)+(?:io|com|org|dev|sh|net|ai)\/[A-Za-z][\w.-]*$/;
const SITE =
  /^(?:github\.com|(?:sigs\.|git\.|registry\.|kep\.|pkgs\.|dl\.)?k8s\.io|(?:\w+\.)*(?:gcr|docker|quay|ghcr)\.io|golang\.org)\/|^kubernetes\.io\/(?:docs|blog)$/;
const SNAKE_CASE = /^[a-z][a-z\d]*(?:_[a-z\d]+)+$/;
const FIELD = /^[a-z][A-Za-z\d]+(?:\.[a-z][A-Za-z\d]+)*$/;
const FILE_OR_HOST = /\.(?:io|com|org|net|dev|go|md|sh|ya?ml|json|conf|toml|txt|exe|log|crt|key|sock|service)$/;
const COMMON =
  /^(?:apiVersion|featureGates|metadata\.\w+|spec\.(?:template|containers)(?:\.spec)?|resourceVersion|nodeSelector|gRPC|macOS|iSCSI|vSphere|mTLS|cAdvisor|x86_64|--(?:feature-gates|config|help|kubeconfig|v))$/;

/** The distinctive names that a note puts at risk. What it offers as a replacement is left out. */
export function findTriggers(sentences: readonly string[], gates: readonly GateMention[]): Trigger[] {
  const claims = sentences.map((sentence) => sentence.replace(/https?:\/\/\S+/g, '').replace(REPLACEMENT, ''));
  const whole = claims.join(' ');
  const found = new Map<string, Trigger>();
  const add = (trigger: Trigger): unknown => found.set(`${trigger.name} ${trigger.component} ${trigger.kind}`, trigger);
  for (const { name } of gates.slice(0, MAX_TRIGGERS)) if (whole.includes(name)) add({ type: 'gate', name });
  const note = {
    components: componentsIn(whole),
    ofMetrics: /\bmetrics?\b/i.test(whole),
    ofAnnotations: /\bannotation/i.test(whole),
  };
  for (const claim of claims) {
    const named = componentsIn(claim);
    const context = { ...note, components: named.length > 0 ? named : note.components, kinds: kindsIn(claim) };
    for (const match of claim.matchAll(TOKEN)) {
      if (found.size >= MAX_TRIGGERS) break;
      if (match[0].length > 200) continue;
      const name = match[0].replace(/\[[^\]]*\]/g, '').replace(/^\.|[./*\]-]+$/g, '');
      if (!COMMON.test(name) && !/[_-]\*?$/.test(match[0])) triggersFor(name, context).forEach(add);
    }
  }
  return [...found.values()];
}

interface Context {
  readonly components: readonly string[];
  readonly kinds: readonly string[];
  readonly ofMetrics: boolean;
  readonly ofAnnotations: boolean;
}

function triggersFor(name: string, { components, kinds, ofMetrics, ofAnnotations }: Context): Trigger[] {
  if (name.startsWith('--')) {
    if (components.length > 0) return components.map((component) => ({ type: 'flag', name, component }));
    return name.includes('-', 2) ? [{ type: 'flag', name }] : [];
  }
  if (API.test(name)) {
    if (kinds.length > 0) return kinds.map((kind) => ({ type: 'api', name, kind }));
    return /alpha|beta/.test(name) ? [{ type: 'api', name }] : [];
  }
  if (KEY.test(name)) return SITE.test(name) ? [] : [{ type: ofAnnotations ? 'annotation' : 'label', name }];
  if (SNAKE_CASE.test(name)) {
    const isMetric = ofMetrics || /_(?:total|seconds|bytes)$/.test(name);
    // Two words beside a metric are most often one of its labels.
    return isMetric && name.split('_').length < 3 ? [] : [{ type: isMetric ? 'metric' : 'variable', name }];
  }
  const path = name.replace(/^[A-Z]\w+\./, '');
  const isField = FIELD.test(path) && /[A-Z.]/.test(path) && !FILE_OR_HOST.test(path) && !COMMON.test(path);
  return isField && path.length > 6 ? [{ type: 'field', name: path }] : [];
}

function componentsIn(text: string): string[] {
  return [...new Set(text.match(COMPONENT)?.map((name) => name.toLowerCase()))]
    .filter((name) => name !== 'kube-system')
    .slice(0, 6);
}

function kindsIn(claim: string): string[] {
  if (!/\/v\d/.test(claim)) return [];
  return [...new Set(claim.match(/\b[A-Z]{1,4}[a-z]{1,20}(?:[A-Z][a-z]{1,20}){1,5}\b/g))].slice(0, 8);
}
