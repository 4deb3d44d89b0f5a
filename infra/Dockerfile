# One image for every part. Its arguments choose: `start` runs them all, `start progress` one.
FROM node:24-bookworm-slim AS build
WORKDIR /academy
COPY .npmrc package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build

# Not Alpine: the embedding model's runtime needs glibc.
FROM node:24-bookworm-slim
WORKDIR /academy
COPY .npmrc package.json package-lock.json ./
# That runtime comes with binaries for every system, and its install script would fetch CUDA.
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force \
  && find node_modules/onnxruntime-node/bin -type f ! -path "*/linux/$(node -p process.arch)/*" -delete
COPY --from=build /academy/dist dist
COPY services/catalogue/content services/catalogue/content
RUN install -d -o node -g node /data /backups

ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data MONITOR_HOST=0.0.0.0 MONITOR_PORT=4100
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MONITOR_PORT}/health/ready`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/server/academy.js"]
CMD ["start"]
