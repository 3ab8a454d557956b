import { useEffect, useState } from 'react';

/**
 * Returns a changed value only after the next paint, for work that should not delay that frame. `useDeferredValue`
 * often renders before the paint.
 */
export function useAfterPaint<Value>(value: Value, isUrgent = false): Value {
  const [shown, setShown] = useState(value);
  if (isUrgent && shown !== value) setShown(value);
  useEffect(() => {
    if (shown === value) return;
    let timer: ReturnType<typeof setTimeout>;
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(() => setShown(value));
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [shown, value]);
  return shown;
}
