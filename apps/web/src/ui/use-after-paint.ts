import { useEffect, useState } from 'react';

/**
 * Follows a value once the frame that it changed in is on screen, for what that frame should not wait for.
 * `useDeferredValue` often renders before it.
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
