import { useEffect, useRef, useState } from "preact/hooks"

/** Enough for a model to count fingers, and quick to send at the edge of the Wi-Fi. */
const LONGEST_SIDE = 1024
const JPEG_QUALITY = 0.85
const REAR = { audio: false, video: { facingMode: { ideal: "environment" }, width: { ideal: 1600 } } }

const PROBLEMS: Record<string, string> = {
  NotAllowedError:
    "The camera is blocked. Allow it in this site's settings, beside the address, and try again.",
  NotFoundError: "This device has no camera. Scan the code with a phone.",
  NotReadableError: "Another app is using the camera. Close it, and try again.",
}
const NO_CAMERA = "This browser gives the page no camera. Open the link in Safari or Chrome."

function frameOf(video: HTMLVideoElement) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight))
  const canvas = document.createElement("canvas")
  canvas.width = Math.round(video.videoWidth * scale)
  canvas.height = Math.round(video.videoHeight * scale)
  canvas.getContext("2d")?.drawImage(video, 0, 0, canvas.width, canvas.height)
  return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY))
}

type Props = { readonly isBusy: boolean; readonly onPhoto: (photo: Blob) => void }

/** The live camera. There is no way to choose a file. */
export function Camera({ isBusy, onPhoto }: Props) {
  const video = useRef<HTMLVideoElement>(null)
  const [stream, setStream] = useState<MediaStream | null>(null)
  const [isLive, setLive] = useState(false)
  const [problem, setProblem] = useState<string | null>(null)

  useEffect(() => {
    setLive(false)
    if (video.current) video.current.srcObject = stream
    const tracks = stream?.getTracks() ?? []
    // A phone takes the camera away when it goes into a pocket.
    for (const track of tracks) track.onended = () => setStream(null)
    return () => {
      for (const track of tracks) track.stop()
    }
  }, [stream])

  async function open() {
    try {
      setStream(await navigator.mediaDevices.getUserMedia(REAR))
      setProblem(null)
    } catch (error) {
      setProblem((error instanceof DOMException && PROBLEMS[error.name]) || NO_CAMERA)
    }
  }

  const canTake = isLive && !isBusy
  async function take() {
    const photo = canTake && video.current && (await frameOf(video.current))
    if (photo) onPhoto(photo)
  }

  return (
    <>
      <div class="viewfinder">
        <video
          ref={video}
          hidden={!stream}
          aria-label="The camera's view"
          autoplay
          muted
          playsinline
          onPlaying={() => setLive(true)}
        />
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        {!stream && !problem && (
          <p class="soft">
            Go outside, then open the camera. Your own computer judges the photo, and does not keep it.
          </p>
        )}
      </div>
      <button
        type="button"
        class="primary shutter"
        aria-disabled={stream !== null && !canTake}
        onClick={stream ? take : open}
      >
        {stream ? "Take the photo" : "Open the camera"}
      </button>
    </>
  )
}
