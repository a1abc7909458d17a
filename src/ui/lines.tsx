import { Box, Text } from 'ink';
import type { ReactNode } from 'react';

interface Props {
  readonly lines: readonly string[];
  readonly width: number;
  readonly height?: number;
}

/** A block of exactly this size: it never wraps, so nothing below it moves. */
export function Lines({ lines, width, height = lines.length }: Props): ReactNode {
  return (
    <Box flexDirection="column" width={width} height={height} flexShrink={0}>
      {lines.slice(0, height).map((line, index) => (
        <Text key={index} wrap="truncate">
          {line || ' '}
        </Text>
      ))}
    </Box>
  );
}
