import { useSearchParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';

/** Changes one parameter of the page's URL and leaves the others. `null` removes it. */
export function setSearchParam(name: string, value: string | null, options?: { replace?: boolean }): void {
  const url = new URL(location.href);
  if (url.searchParams.get(name) === value) return;
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  navigate(url, options);
}

export function useSearchParam(name: string): string | null {
  return useSearchParams()[0].get(name);
}
