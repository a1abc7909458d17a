import { createHash } from 'node:crypto';
import { createServer, type IncomingHttpHeaders, type RequestListener, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { listen } from './listen.ts';

export interface Release {
  tag_name: string;
  body?: string | null;
  published_at?: string | null;
  draft?: boolean;
  prerelease?: boolean;
}

export interface Repo {
  /** In the order in which they are listed. */
  releases?: Release[];
  /** Besides those of the releases. */
  tags?: string[];
  /** On the default branch, by path. */
  files?: Record<string, string>;
  filesAtTag?: Record<string, Record<string, string>>;
  /** The API redirects to this repository, and the file host has nothing. */
  renamedTo?: string;
  /** Makes it private. */
  token?: string;
}

export interface Request {
  readonly host: 'api' | 'raw';
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly response: ServerResponse;
}

export interface Answer {
  readonly status: number;
  readonly headers?: Record<string, string>;
  readonly body?: string | Buffer;
}

/** Is given the right answer. Returns the one to send, or nothing if it sees to the response itself. */
export type Fault = (right: Answer, request: Request) => Answer | void;

const MOST_LISTED = 1000;

export const json = (status: number, value: unknown, headers = {}): Answer => ({
  status,
  headers: { 'content-type': 'application/json; charset=utf-8', ...headers },
  body: JSON.stringify(value),
});
export const text = (status: number, body: string | Buffer, headers = {}): Answer => ({
  status,
  headers: { 'content-type': 'text/plain; charset=utf-8', ...headers },
  body,
});
const NOT_FOUND = json(404, { message: 'Not Found' });

/** GitHub's API and its file host, on two loopback origins. The repositories may be changed between runs. */
export async function startGithub(repos: Record<string, Repo>, tls?: { key: string; cert: string }) {
  const requests: Request[] = [];
  const state: { fault?: Fault } = {};

  async function serve(host: Request['host'], answer: (url: URL, request: Request) => Answer) {
    const scheme = tls ? 'https' : 'http';
    const listener: RequestListener = ({ url: path = '', headers }, response) => {
      const request = { host, path, headers, response };
      requests.push(request);
      const right = conditional(answer(new URL(`${scheme}://${headers.host}${path}`), request), headers);
      const sent = state.fault ? state.fault(right, request) : right;
      if (sent) response.writeHead(sent.status, sent.headers).end(sent.body);
    };
    const server = await listen(tls ? createTlsServer(tls, listener) : createServer(listener));
    return { ...server, url: `${scheme}://${server.host}` };
  }

  const api = await serve('api', (url, { headers }) => apiAnswer(repos, url, headers));
  const raw = await serve('raw', (url) => rawAnswer(repos, url));
  return {
    api,
    raw,
    env: { UPLAN_GITHUB_API: api.url, UPLAN_GITHUB_RAW: raw.url },
    requests,
    /** With no fault, the server is well again. */
    breakWith: (fault?: Fault) => void (state.fault = fault),
    stop: () => Promise.all([api.stop(), raw.stop()]),
  };
}

function conditional(answer: Answer, headers: IncomingHttpHeaders): Answer {
  if (answer.status !== 200) return answer;
  const etag = `W/"${createHash('sha1').update(answer.body!).digest('hex')}"`;
  if (headers['if-none-match'] === etag) return { status: 304, headers: { etag } };
  return { ...answer, headers: { ...answer.headers, etag } };
}

function apiAnswer(repos: Record<string, Repo>, url: URL, headers: IncomingHttpHeaders): Answer {
  if (!headers['user-agent']) return text(403, 'A User-Agent is required.');
  const [, base, named = '', id, rest = ''] =
    /^(\/api\/v3|)\/(?:repos\/([^/]+\/[^/]+)|repositories\/(\d+))\/(.*)$/.exec(decodeURIComponent(url.pathname)) ?? [];
  const names = Object.keys(repos);
  const name = id ? names[Number(id)]! : named;
  const repo = repos[name];
  if (!repo || (repo.token && headers.authorization !== `Bearer ${repo.token}`)) return NOT_FOUND;
  const byId = `${url.origin}${base}/repositories/${names.indexOf(repo.renamedTo ?? name)}/${rest}`;
  if (repo.renamedTo) return json(301, { message: 'Moved Permanently' }, { location: byId + url.search });

  const releases = (repo.releases ?? []).map((release) => ({
    html_url: `https://github.com/${name}/releases/tag/${release.tag_name}`,
    name: null,
    ...release,
  }));
  const tags = [...(repo.tags ?? []), ...releases.flatMap(({ draft, tag_name }) => (draft ? [] : tag_name))];
  const list = { releases, tags: tags.map((tag) => ({ name: tag })) }[rest];
  if (list) return pageOf(list, url.searchParams, byId);
  const release = releases.find(({ tag_name }) => rest === `releases/tags/${tag_name}`);
  if (release) return json(200, release);
  if (!rest.startsWith('contents')) return NOT_FOUND;
  return contents(filesAt(repo, url.searchParams.get('ref')), rest.slice('contents/'.length), headers);
}

function pageOf(list: unknown[], query: URLSearchParams, address: string): Answer {
  const size = Math.min(100, Number(query.get('per_page') ?? 30));
  const page = Number(query.get('page') ?? 1);
  if (page * size > MOST_LISTED) return json(422, { message: 'Only the first 1000 results are available.' });
  const link = (to: number, rel: string) => `<${address}?per_page=${size}&page=${to}>; rel="${rel}"`;
  const last = Math.ceil(list.length / size);
  const links = [page > 1 && link(page - 1, 'prev'), page < last && `${link(page + 1, 'next')}, ${link(last, 'last')}`];
  const header = links.filter(Boolean).join(', ');
  return json(200, list.slice((page - 1) * size, page * size), header ? { link: header } : {});
}

function contents(files: Record<string, string>, path: string, { accept }: IncomingHttpHeaders): Answer {
  const file = files[path];
  if (file !== undefined) return accept?.includes('.raw') ? text(200, file) : json(200, { encoding: 'base64' });
  const prefix = path && `${path}/`;
  const entries = new Map<string, object>();
  for (const [inner, body] of Object.entries(files).filter(([other]) => other.startsWith(prefix))) {
    const [name = '', below] = inner.slice(prefix.length).split('/');
    entries.set(name, below ? { name, type: 'dir', size: 0 } : { name, type: 'file', size: Buffer.byteLength(body) });
  }
  return entries.size > 0 ? json(200, [...entries.values()]) : NOT_FOUND;
}

function rawAnswer(repos: Record<string, Repo>, url: URL): Answer {
  const [, owner, name, ref = '', ...path] = decodeURIComponent(url.pathname).split('/');
  const repo = repos[`${owner}/${name}`];
  const file = repo && !repo.token ? filesAt(repo, ref)[path.join('/')] : undefined;
  return file === undefined ? text(404, '404: Not Found') : text(200, file);
}

function filesAt(repo: Repo, ref: string | null): Record<string, string> {
  return (ref === null || ref === 'HEAD' ? repo.files : repo.filesAtTag?.[ref]) ?? {};
}
