// SPDX-License-Identifier: MIT

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, n) => text.charCodeAt(n));
}
