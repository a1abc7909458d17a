import { createServer, request, type IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { listen } from './listen.ts';

interface Options {
  /** The only hosts to which it connects. */
  readonly allowed: readonly string[];
  readonly login?: string;
  /** It takes connections and never answers. */
  readonly stalls?: boolean;
}

/** A forward proxy: tunnels for https, and plain requests for http. */
export async function startProxy({ allowed, login, stalls }: Options) {
  const seen: IncomingMessage[] = [];

  function refusal(message: IncomingMessage, host: string): number | undefined {
    seen.push(message);
    if (login && message.headers['proxy-authorization'] !== `Basic ${btoa(login)}`) return 407;
    return allowed.includes(host) ? undefined : 403;
  }

  const server = createServer((message, response) => {
    const status = refusal(message, new URL(message.url!).host);
    if (status) return void response.writeHead(status).end();
    const forward = request(message.url!, { headers: message.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    forward.on('error', () => response.destroy()).end();
  });
  server.on('connect', (message, socket) => {
    const status = refusal(message, message.url!);
    if (stalls) return;
    if (status) return void socket.end(`HTTP/1.1 ${status} Refused\r\n\r\n`);
    const { hostname, port } = new URL(`http://${message.url}`);
    const target = connect(Number(port), hostname, () => {
      socket.write('HTTP/1.1 200 Connected\r\n\r\n');
      socket.pipe(target).pipe(socket);
    });
    target.on('error', () => socket.destroy());
    socket.on('close', () => target.destroy());
  });
  return { ...(await listen(server)), seen };
}
