/** Stops the clock at `now`, for `Date` and for what `Intl` formats when it is given no date. */
export function pinClock(now: number): void {
  const RealDate = Date;
  RealDate.now = () => now;
  globalThis.Date = new Proxy(RealDate, {
    apply: () => new RealDate(now).toString(),
    construct: (target, values, subclass) => Reflect.construct(target, values.length ? values : [now], subclass),
  });
  RealDate.prototype.constructor = Date;

  const { prototype } = Intl.DateTimeFormat;
  const { formatToParts } = prototype;
  const boundFormat = Object.getOwnPropertyDescriptor(prototype, 'format')?.get;
  prototype.formatToParts = function (date = now) {
    return formatToParts.call(this, date);
  };
  Object.defineProperty(prototype, 'format', {
    get() {
      const format = boundFormat?.call(this);
      return (date: unknown = now) => format(date);
    },
  });
}
