/** What the import does about an option. A `reason` completes a sentence that starts with the option's name. */
type Treatment = { treatment: 'read' | 'ignored' } | { treatment: 'refused' | 'noted'; reason: string };

export type CurlOption = Treatment & { name: string; takesValue: boolean };

/** Every option of curl 8.23, as `name`, then `/` and its letter, then `=` if it takes a value. */
const GROUPS: (Treatment & { options: string })[] = [
  {
    treatment: 'read',
    options: `cookie/b= data-ascii= data-binary= data-raw= data-urlencode= data/d= form-escape form-string= form/F=
      get/G globoff/g head/I header/H= json= location/L max-time/m= oauth2-bearer= path-as-is proto-default= range/r=
      referer/e= request/X= retry= url-query= url= user-agent/A= user/u=`,
  },
  {
    treatment: 'refused',
    reason: 'signs in by a scheme that Optree does not have. It has Basic auth, and any header.',
    options: 'anyauth aws-sigv4= digest negotiate ntlm ntlm-wb',
  },
  {
    treatment: 'refused',
    reason: 'sends a file, which an operation cannot do. Put its text in the command, after --data-raw.',
    options: 'upload-file/T=',
  },
  {
    treatment: 'refused',
    reason: 'reads a part of the request from a file. Put that part in the command.',
    options: 'config/K= etag-compare= netrc-file= netrc-optional netrc/n',
  },
  {
    treatment: 'refused',
    reason: 'starts another request. Paste one at a time.',
    options: 'next/:',
  },
  {
    treatment: 'refused',
    reason: 'sends the request to a socket file, which Optree cannot reach.',
    options: 'abstract-unix-socket= unix-socket=',
  },
  {
    treatment: 'refused',
    reason: 'changes the request in a way that Optree cannot repeat.',
    options: `continue-at/C= crlf haproxy-clientip= haproxy-protocol ipfs-gateway= request-target= time-cond/z=
      tr-encoding variable=`,
  },
  {
    treatment: 'noted',
    reason: 'is left out: Optree sends no client certificate.',
    options: 'cert-type= cert/E= engine= key-type= key= pass= ssl-auto-client-cert tlsauthtype= tlspassword= tlsuser=',
  },
  {
    treatment: 'noted',
    reason: 'is left out: Optree checks every server’s certificate, against the authorities that it trusts.',
    options: 'cacert= capath= cert-status crlfile= insecure/k pinnedpubkey=',
  },
  {
    treatment: 'noted',
    reason: 'is left out: an operation has no proxy of its own.',
    options: `preproxy= proxy-anyauth proxy-basic proxy-ca-native proxy-cacert= proxy-capath= proxy-cert-type=
      proxy-cert= proxy-ciphers= proxy-crlfile= proxy-digest proxy-header= proxy-http2 proxy-http3
      proxy-insecure proxy-key-type= proxy-key= proxy-negotiate proxy-ntlm proxy-pass= proxy-pinnedpubkey=
      proxy-service-name= proxy-ssl-allow-beast proxy-ssl-auto-client-cert proxy-tls13-ciphers=
      proxy-tlsauthtype= proxy-tlspassword= proxy-tlsuser= proxy-tlsv1 proxy-user/U= proxy/x= proxy1.0=
      proxytunnel/p socks4= socks4a= socks5-basic socks5-gssapi socks5-gssapi-nec socks5-gssapi-service=
      socks5-hostname= socks5=`,
  },
  {
    treatment: 'noted',
    reason: 'is left out: Optree finds and connects to the URL’s host by itself.',
    options: `alt-svc= connect-to= dns-interface= dns-ipv4-addr= dns-ipv6-addr= dns-servers= doh-url= hsts= interface=
      ipv4/4 ipv6/6 local-port= resolve=`,
  },
  {
    treatment: 'noted',
    reason: 'is left out: Optree chooses the versions of HTTP and TLS, and the ciphers.',
    options: `ciphers= curves= ech= http1.0/0 http2-prior-knowledge http3-only sigalgs= sslv2/2 sslv3/3 tls-max=
      tls13-ciphers=`,
  },
  {
    treatment: 'noted',
    reason: 'is left out: it does not change how Optree treats a redirect.',
    options: 'location-trusted post301 post302 post303',
  },
  {
    // These concern curl's own output and pace, or protocols other than HTTP.
    treatment: 'ignored',
    options: `alpn append/a basic buffer/N ca-native clobber compressed compressed-ssh connect-timeout= cookie-jar/c=
      create-dirs create-file-mode= delegation= disable-eprt disable-epsv disable/q disallow-username-in-url
      doh-cert-status doh-insecure dump-ca-embed dump-header/D= egd-file= eprt epsv etag-save=
      expect100-timeout= fail-early fail-with-body fail/f false-start follow ftp-account=
      ftp-alternative-to-user= ftp-create-dirs ftp-method= ftp-pasv ftp-port/P= ftp-pret ftp-skip-pasv-ip
      ftp-ssl ftp-ssl-ccc ftp-ssl-ccc-mode= ftp-ssl-control ftp-ssl-reqd happy-eyeballs-timeout-ms= help/h
      hostpubmd5= hostpubsha256= http0.9 http1.1 http2 http3 ignore-content-length include ip-tos=
      junk-session-cookies/j keepalive keepalive-cnt= keepalive-time= knownhosts= krb4= krb= libcurl=
      limit-rate= list-only/l login-options= mail-auth= mail-from= mail-rcpt-allowfails mail-rcpt=
      manual/M max-filesize= max-redirs= metalink mptcp noproxy= npn out-null output-dir=
      output/o= parallel-immediate parallel-max-host= parallel-max= parallel/Z progress-bar/# progress-meter
      proto-redir= proto= pubkey= quote/Q= random-file= rate= raw remote-header-name/J remote-name-all
      remote-name/O remote-time/R remove-on-error retry-all-errors retry-connrefused retry-delay=
      retry-max-time= sasl-authzid= sasl-ir service-name= sessionid show-error/S show-headers/i silent/s
      skip-existing speed-limit/Y= speed-time/y= ssl ssl-allow-beast ssl-no-revoke ssl-reqd
      ssl-revoke-best-effort ssl-sessions= stderr= styled-output suppress-connect-headers tcp-fastopen
      tcp-nodelay telnet-option/t= tftp-blksize= tftp-no-options tls-earlydata tlsv1.0 tlsv1.1 tlsv1.2 tlsv1.3
      tlsv1/1 trace-ascii= trace-config= trace-ids trace-time trace= upload-flags= use-ascii/B verbose/v
      version/V vlan-priority= write-out/w= xattr`,
  },
];

/** By each spelling, such as `-H` and `--header`. */
export const CURL_OPTIONS: ReadonlyMap<string, CurlOption> = new Map(
  GROUPS.flatMap(({ options, ...treatment }) =>
    options.split(/\s+/).flatMap((entry) => {
      const [name = '', letter] = entry.replace('=', '').split('/');
      const option = { ...treatment, name, takesValue: entry.endsWith('=') };
      return (letter ? [`--${name}`, `-${letter}`] : [`--${name}`]).map((spelling) => [spelling, option] as const);
    }),
  ),
);
