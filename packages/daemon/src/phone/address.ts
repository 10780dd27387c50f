import { networkInterfaces } from "node:os"

/** Bridges of containers and virtual machines, and tunnels: no phone is on those. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vboxnet|virtualbox|lx[cd]|incus|cni|flannel|cali|podman|u?tun|tap|ppp|wg|zt|tailscale)/i
/** The private ranges, the likeliest at home first. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]

type Interfaces = Record<string, readonly { readonly address: string }[] | undefined>

/** This machine's address on the local network, if it has one. */
export function lanAddress(interfaces: Interfaces = networkInterfaces()): string | undefined {
  const addresses = Object.entries(interfaces).flatMap(([name, own = []]) =>
    VIRTUAL.test(name) ? [] : own.map(({ address }) => address),
  )
  return PRIVATE.flatMap((range) => addresses.filter((address) => range.test(address)))[0]
}

/** A socket stays open on an address that the machine has lost, as when it leaves a network. */
export const isOwn = (address: string) =>
  Object.values(networkInterfaces()).some((own) => own?.some((each) => each.address === address))
