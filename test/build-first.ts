import { execFileSync } from 'node:child_process';

/** Tests of the command run what users run: the bundle. */
export default function setup() {
  execFileSync('npm', ['run', '--silent', 'build'], { stdio: 'inherit' });
}
