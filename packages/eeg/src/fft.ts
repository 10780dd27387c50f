/** Complex numbers, real and imaginary parts in turn. */
type Complex = Float64Array

/** One pass of Stockham's algorithm, from `x` to `y`. `w` holds the roots of unity. */
type Pass = (x: Complex, y: Complex, w: Complex, stride: number) => void

const [COS_1, COS_2] = [Math.cos(0.4 * Math.PI), Math.cos(0.8 * Math.PI)]
const [SIN_1, SIN_2] = [Math.sin(0.4 * Math.PI), Math.sin(0.8 * Math.PI)]

function put(y: Complex, at: number, re: number, im: number, cos: number, sin: number) {
  y[at] = re * cos - im * sin
  y[at + 1] = re * sin + im * cos
}

const byTwo: Pass = (x, y, w, stride) => {
  const span = (x.length / 2) | 0
  for (let p = 0; p < span; p += stride) {
    const cos1 = w[p] ?? 0
    const sin1 = w[p + 1] ?? 0
    for (let from = p, to = 2 * p; from < p + stride; from += 2, to += 2) {
      const re0 = x[from] ?? 0
      const im0 = x[from + 1] ?? 0
      const re1 = x[from + span] ?? 0
      const im1 = x[from + span + 1] ?? 0
      y[to] = re0 + re1
      y[to + 1] = im0 + im1
      put(y, to + stride, re0 - re1, im0 - im1, cos1, sin1)
    }
  }
}

const byFour: Pass = (x, y, w, stride) => {
  const span = (x.length / 4) | 0
  for (let p = 0; p < span; p += stride) {
    const cos1 = w[p] ?? 0
    const sin1 = w[p + 1] ?? 0
    const cos2 = w[2 * p] ?? 0
    const sin2 = w[2 * p + 1] ?? 0
    const cos3 = w[3 * p] ?? 0
    const sin3 = w[3 * p + 1] ?? 0
    for (let from = p, to = 4 * p; from < p + stride; from += 2, to += 2) {
      const re0 = x[from] ?? 0
      const im0 = x[from + 1] ?? 0
      const re1 = x[from + span] ?? 0
      const im1 = x[from + span + 1] ?? 0
      const re2 = x[from + 2 * span] ?? 0
      const im2 = x[from + 2 * span + 1] ?? 0
      const re3 = x[from + 3 * span] ?? 0
      const im3 = x[from + 3 * span + 1] ?? 0
      y[to] = re0 + re2 + (re1 + re3)
      y[to + 1] = im0 + im2 + (im1 + im3)
      put(y, to + stride, re0 - re2 + (im1 - im3), im0 - im2 - (re1 - re3), cos1, sin1)
      put(y, to + 2 * stride, re0 + re2 - (re1 + re3), im0 + im2 - (im1 + im3), cos2, sin2)
      put(y, to + 3 * stride, re0 - re2 - (im1 - im3), im0 - im2 + (re1 - re3), cos3, sin3)
    }
  }
}

const byFive: Pass = (x, y, w, stride) => {
  const span = (x.length / 5) | 0
  for (let p = 0; p < span; p += stride) {
    const cos1 = w[p] ?? 0
    const sin1 = w[p + 1] ?? 0
    const cos2 = w[2 * p] ?? 0
    const sin2 = w[2 * p + 1] ?? 0
    const cos3 = w[3 * p] ?? 0
    const sin3 = w[3 * p + 1] ?? 0
    const cos4 = w[4 * p] ?? 0
    const sin4 = w[4 * p + 1] ?? 0
    for (let from = p, to = 5 * p; from < p + stride; from += 2, to += 2) {
      const re0 = x[from] ?? 0
      const im0 = x[from + 1] ?? 0
      const re1 = x[from + span] ?? 0
      const im1 = x[from + span + 1] ?? 0
      const re2 = x[from + 2 * span] ?? 0
      const im2 = x[from + 2 * span + 1] ?? 0
      const re3 = x[from + 3 * span] ?? 0
      const im3 = x[from + 3 * span + 1] ?? 0
      const re4 = x[from + 4 * span] ?? 0
      const im4 = x[from + 4 * span + 1] ?? 0
      const nearRe = re0 + COS_1 * (re1 + re4) + COS_2 * (re2 + re3)
      const farRe = re0 + COS_2 * (re1 + re4) + COS_1 * (re2 + re3)
      const nearTurnRe = SIN_1 * (re1 - re4) + SIN_2 * (re2 - re3)
      const farTurnRe = SIN_2 * (re1 - re4) - SIN_1 * (re2 - re3)
      const nearIm = im0 + COS_1 * (im1 + im4) + COS_2 * (im2 + im3)
      const farIm = im0 + COS_2 * (im1 + im4) + COS_1 * (im2 + im3)
      const nearTurnIm = SIN_1 * (im1 - im4) + SIN_2 * (im2 - im3)
      const farTurnIm = SIN_2 * (im1 - im4) - SIN_1 * (im2 - im3)
      y[to] = re0 + (re1 + re4) + (re2 + re3)
      y[to + 1] = im0 + (im1 + im4) + (im2 + im3)
      put(y, to + stride, nearRe + nearTurnIm, nearIm - nearTurnRe, cos1, sin1)
      put(y, to + 2 * stride, farRe + farTurnIm, farIm - farTurnRe, cos2, sin2)
      put(y, to + 3 * stride, farRe - farTurnIm, farIm + farTurnRe, cos3, sin3)
      put(y, to + 4 * stride, nearRe - nearTurnIm, nearIm + nearTurnRe, cos4, sin4)
    }
  }
}

const RADICES = [
  [4, byFour],
  [5, byFive],
  [2, byTwo],
] as const

/** The transform of `count` complex numbers, if its only factors are 2 and 5. It overwrites its input. */
export function fft(count: number): ((values: Complex) => Complex) | undefined {
  if (!Number.isInteger(count) || count < 1) return undefined
  const passes: { pass: Pass; stride: number }[] = []
  let done = 1
  for (const [radix, pass] of RADICES)
    for (; count % (done * radix) === 0; done *= radix) passes.push({ pass, stride: 2 * done })
  if (done < count) return undefined
  const spare = new Float64Array(2 * count)
  const roots = spare.map((_, n) => (n % 2 === 0 ? Math.cos : Math.sin)((-2 * Math.PI * (n >> 1)) / count))
  return (values) => {
    let from = values
    for (const { pass, stride } of passes) {
      const to = from === values ? spare : values
      pass(from, to, roots, stride)
      from = to
    }
    return from
  }
}
