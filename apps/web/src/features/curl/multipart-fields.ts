const TEXT_PART = /^\r\nContent-Disposition: form-data; name="([^"%\\{\r\n]+)"\r\n\r\n(.*)\r\n$/s;

/** A multipart body as an object, if each part is plain text and the object would send the same parts in order. */
export function multipartFields(body: string, contentType: string): Record<string, string> | undefined {
  const boundary = /^multipart\/form-data; boundary=([\w-]+)$/i.exec(contentType)?.[1];
  if (!boundary) return undefined;
  const [before, ...parts] = body.split(`--${boundary}`);
  if (before !== '' || parts.pop() !== '--\r\n') return undefined;
  const pairs = parts.map((part) => TEXT_PART.exec(part)?.slice(1) ?? []);
  if (pairs.some((pair) => pair.length === 0)) return undefined;
  const fields: Record<string, string> = Object.fromEntries(pairs);
  const names = Object.keys(fields);
  return pairs.every(([name], index) => name === names[index]) ? fields : undefined;
}
